version: 1
id: network.policy-blocks-platform
about: A NetworkPolicy shuts the API server or the routers out of pods that they time out on.
severity: error
priority: 10
each: NetworkPolicy
where: "!self.spec.policyTypes || 'Ingress' in self.spec.policyTypes"
with:
  policies: list('NetworkPolicy', self.namespace)
  # Only rules that plainly admit nothing from outside the namespace count.
  closed: >-
    seen('Pod', self.namespace).filter(p, p.is('Ready', 'True') && !p.spec.hostNetwork && selects(self.spec.podSelector, p) && !policies.exists(n,
    selects(n.spec.podSelector, p) && n.spec.ingress.exists(r, !r.from || r.from.exists(f, f.namespaceSelector != null || f.ipBlock))))
  apis: >-
    seen('APIService').filter(a, a.spec.service.namespace == self.namespace && a.is('Available', 'False', 'FailedDiscoveryCheck') &&
    seen(a.pods()).exists(p, p in closed))
  calls: >-
    complaintsAbout('failed calling ').filter(c, cel.bind(service, serviceAt(c.message.extract('https://[\\w.-]+\\.svc')), service.namespace ==
    self.namespace && seen(service.pods()).exists(p, p in closed)))
  owner: >-
    {'openshift-console': 'console', 'openshift-authentication': 'authentication', 'openshift-ingress-canary': 'ingress',
    'openshift-ingress': 'ingress'}[self.namespace]
  harm:
    text: "flat([calls, apis.map(a, a.condition('Available')), owner && closed ? operatorFaults(operators(owner)) : null])"
    match: 'context deadline exceeded|i/o timeout|Client.Timeout|503 Service Unavailable|Canary route checks'
  # Beside a policy that denies everything, one that admits something is not the obstacle.
  lesser: self.spec.ingress && policies.exists(n, !n.spec.ingress && (!n.spec.policyTypes || 'Ingress' in n.spec.policyTypes) && closed.all(p, selects(n.spec.podSelector, p)))
when: harm && !lesser
group: ${self.namespace}
title: NetworkPolicy ${self.name} blocks platform traffic
summary: >-
  ${self} selects ${closed.take(2).map(p, p.name)}, and no policy there admits ingress from outside the namespace. The pods are ready, yet
  calls to them fail: ${harm.gist}
cause: Once a policy selects a pod, all traffic that no policy allows is denied, including that of the API server and the routers.
evidence:
- self
- harm
remedy:
- text: Add a policy that admits ingress to the serving port of these pods.
  command: oc get networkpolicy -n ${self.namespace} -o yaml
- text: Or delete this one, which opens the pods to all traffic.
  command: oc delete ${self}
  destructive: true
explains: [api.webhook-unreachable, ingress.canary-failing]
affects:
- apis
- "owner ? [operators(owner), ref('IngressController', 'openshift-ingress-operator', owner == 'ingress' ? 'default' : '')] : null"
- >-
  calls ? ['ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration'].map(k, seen(list(k))).flat().filter(w, seen(w.pods()).exists(p, p in
  closed)) : null
