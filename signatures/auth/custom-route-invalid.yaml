version: 1
id: auth.custom-route-invalid
about: A custom host name or certificate for the console or OAuth route is not usable.
severity: error
each: ClusterOperator
where: self.name in ['authentication', 'console']
with:
  fault:
    text: operatorFaults(self)
    match: '(?:CustomRoute(?:Sync|Controller)?|DefaultRouteSync)Degraded: (?P<why>[^\n]*(?:[Ss]ecret|custom TLS|custom route|certificate)[^\n]*)'
    where: "!it.why.contains('failed calling')"
  config: get('Ingress.config.openshift.io', 'cluster').or(null)
  route: config.spec.componentRoutes.filter(r, r.namespace == 'openshift-' + self.name).first()
when: fault
subject: "route ? config : self"
title: The custom route of ${self.name} is not usable
summary: "${self} cannot apply its custom route${? ${route.hostname}}: ${fault.why}"
cause: A host name outside the apps domain needs a TLS Secret in openshift-config, with a valid tls.crt and tls.key.
evidence:
- fault
- route.hostname
remedy:
- text: Create or replace the Secret.
  command: oc create secret tls ${route.servingCertKeyPairSecret.name.or('<NAME>')} --cert <CHAIN_FILE> --key <KEY_FILE> -n openshift-config --dry-run=client -o yaml | oc apply -f -
- text: Or correct spec.componentRoutes.
  command: oc edit ingress.config cluster
affects: operators(self.name)
