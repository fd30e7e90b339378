version: 1
id: api.webhook-without-service
about: A webhook that must answer points at a Service that does not exist, though no request has been seen to fail yet.
severity: warning
each: [ValidatingWebhookConfiguration, MutatingWebhookConfiguration]
with:
  reported: >-
    operators('kube-apiserver').map(o, o.condition(self.kind.replace('Webhook', 'AdmissionWebhook') + 'Error')).filter(c, c.status ==
    'True' && c.message.contains('not found'))
  hook: >-
    self.webhooks.filter(h, h.failurePolicy != 'Ignore' && h.clientConfig.service && (get('Service', h.clientConfig.service.namespace,
    h.clientConfig.service.name) == null || reported.exists(c, c.message.contains(h.name + ': unable to find service'))).or(false)).first()
  target: hook.clientConfig.service
when: hook && self.lasted('10m')
group: ${target.namespace}/${target.name}
title: Webhook ${hook.name} points at a missing Service
summary: >-
  ${self} sends ${hook.name} to Service ${target.namespace}/${target.name}, which is not found. With failurePolicy Fail, every request
  that it covers is refused.
cause: An uninstall left the cluster-scoped configuration behind, or the Service was deleted.
evidence:
- target.name
- reported
remedy:
- text: Restore the Service, or if the product is gone, delete the configuration.
  command: oc delete ${self}
  destructive: true
references:
- https://github.com/openshift/cluster-kube-apiserver-operator/blob/c813e820bb94cf2af88a6343c8554624c334c04c/pkg/operator/webhooksupportabilitycontroller/degraded_webhook.go
