version: 1
id: api.service-fails-requests
about: An APIService reads Available, but the requests that the API server hands to it fail.
layer: health
severity: error
each: APIService
where: self.spec.service && self.is('Available', 'True')
with:
  failures:
    logs: {namespace: openshift-kube-apiserver|kube-system, container: kube-apiserver}
    match: 'loading OpenAPI spec for "(?P<name>[^"]+)" failed with: .*rror trying to reach service: '
    where: it.name == self.name && age(it) < '10m' && it.count >= 3
  failure: seen(failures).first()
  api: self.spec.group + '/' + self.spec.version
# The availability check does not verify the backend's certificate; clients must suffer too.
when: failure && complaintsAbout(api)
title: Requests to the aggregated API ${self.spec.group} fail
summary: >-
  ${self}, served by ${self.spec.service.namespace}/${self.spec.service.name}, reads Available, but kube-apiserver cannot reach it:
  ${abridge(failure.text.extract('trying to reach service: (.*)'), 400)}
cause: The check behind the Available condition is more lenient than a real request.
messages: failure
echoes: api
remedy:
- text: Check the pods and the serving certificate of the Service.
  command: oc get pods,secrets -n ${self.spec.service.namespace}
