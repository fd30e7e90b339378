version: 1
id: logging.loki-degraded
about: The Loki operator refuses a LokiStack, for its object storage Secret, CA, schema, replication or tenants.
severity: error
each: LokiStack.loki.grafana.com
where: self.is('Degraded', 'True') && self.spec.managementState != 'Unmanaged'
with:
  degraded: self.condition('Degraded')
when: time(degraded).or(self).lasted('3m')
title: LokiStack ${self.name} is degraded${? with ${degraded.reason}}
summary: "${self} reports ${degraded.reason}: ${abridge(degraded.message, 500)} ${if degraded.reason.contains('StorageSecret')}| It names the Secret ${self.spec.storage.secret.name}, of type ${self.spec.storage.secret.type}.${end}"
cause: The operator does not create or update Loki's components until this is corrected.
evidence: degraded
explains: [object.failing-condition, object.failing-state]
remedy:
- text: Create or correct that Secret in namespace ${self.namespace}. For S3 it needs bucketnames, endpoint with its scheme, access_key_id and access_key_secret; the Secret of a bucket claim has other keys.
  if: degraded.reason.contains('StorageSecret')
- text: Put the CA into the ConfigMap that spec.storage.tls.caName names, under the key in caKey, by default service-ca.crt.
  if: degraded.reason.contains('CAConfigMap')
- text: Restore the past entries of spec.storage.schemas, and add a new one only with a future date. Changing a past one makes the stored logs unreadable.
  if: degraded.reason.contains('Schema')
- text: Correct the setting that the message names.
  command: oc edit ${self}
- do: verifyLogging
