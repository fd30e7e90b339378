objects: |
  apiVersion: v1
  kind: Secret
  metadata: {name: wildcard, namespace: openshift-ingress}
  type: kubernetes.io/tls
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSHhNSUdrb0FNQ0FRSUNBUUV3QlFZREsyVndNQkV4RHpBTkJnTlZCQU1UQmtWc2JTQkRRVEFlRncweU16QTAKTXpBd01EQXdNREJhRncweU5EQTBNekF3TURBd01EQmFNQkV4RHpBTkJnTlZCQU1UQmtWc2JTQkRRVEFxTUFVRwpBeXRsY0FNaEFFdnBiZThvemxMMzEvY2JwTzJENWEvUWI4SU83TkRYWlpNR1pJZXZzUlJOb3lFd0h6QWRCZ05WCkhSRUVGakFVZ2hJcUxtRndjSE11Wld4dExtVjRZVzF3YkdVd0JRWURLMlZ3QTBFQTRBZGdSNlZYWk5DaW9SUzEKQThkUW0zQjRjQ0w5YWtjeC9OSkM4bVpVdFpJQWtSSzloT2lHRXA0c05IRGVYbkwvNnA5ZjFaUVVvUS9SM2xVdgpoaloxQkE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
  ---
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata: {name: default, namespace: openshift-ingress-operator}
  spec: {defaultCertificate: {name: wildcard}}
tests:
- name: explains the x509 errors around it
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: console}
    status: {conditions: [{type: Degraded, status: "True", message: 'RouteHealthDegraded: Get "https://console.apps.elm.example": x509: certificate has expired or is not yet valid: current time 2024-05-01T11:59:00Z is after 2024-04-30T00:00:00Z'}]}
  fires: {subject: Secret openshift-ingress/wildcard, severity: error, says: ["2024-04-30", "*.apps.elm.example", IngressController], alone: true}
- name: a service certificate, by its annotation
  objects: |
    apiVersion: v1
    kind: Secret
    metadata: {name: ledger-tls, namespace: shop, annotations: {service.beta.openshift.io/expiry: "2024-04-30T00:00:00Z"}}
    type: kubernetes.io/tls
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: ledger-0, namespace: shop}
    spec: {volumes: [{name: tls, secret: {secretName: ledger-tls}}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires: {subject: Secret shop/ledger-tls, severity: warning, says: [ledger-0]}
- name: an old one that nothing uses
  edit: {"defaultCertificate: {name: wildcard}": "defaultCertificate: {name: renewed}"}
  healthy: true
- name: an old revision
  objects: |
    apiVersion: v1
    kind: Secret
    metadata: {name: serving-cert-4, namespace: openshift-kube-scheduler, annotations: {auth.openshift.io/certificate-not-after: "2024-01-01T00:00:00Z"}}
    type: kubernetes.io/tls
  healthy: true
- name: explains the failing canary and logins
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: ingress}
    status: {conditions: [{type: Degraded, status: "True", reason: IngressDegraded, lastTransitionTime: "2024-04-30T00:10:00Z", message: 'The "default" ingress controller reports Degraded=True: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: authentication}
    status: {conditions: [{type: Degraded, status: "True", reason: RouterCerts_InvalidServerCertRouterCerts, lastTransitionTime: "2024-04-30T00:10:00Z", message: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.elm.example] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.elm.example: x509: certificate has expired or is not yet valid'}]}
  fires: {subject: Secret openshift-ingress/wildcard, alone: true}
- name: an expired CA that nothing complains of
  objects: |
    apiVersion: v1
    kind: Secret
    metadata: {name: wildcard, namespace: openshift-ingress}
    type: kubernetes.io/tls
    data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSDNNSUdxb0FNQ0FRSUNBUUl3QlFZREsyVndNQmt4RnpBVkJnTlZCQU1URGtWc2JTQkpjM04xYVc1bklFTkIKTUI0WERUSTBNREV3TVRBd01EQXdNRm9YRFRJMU1ERXdNVEF3TURBd01Gb3dEekVOTUFzR0ExVUVBeE1FWVhCdwpjekFxTUFVR0F5dGxjQU1oQUR0cUo3ek90cVF0WXFPbzBDcHZEWE5sTWhWM0hlSkRwanJBU0tHTFdkb3BveUV3Ckh6QWRCZ05WSFJFRUZqQVVnaElxTG1Gd2NITXVaV3h0TG1WNFlXMXdiR1V3QlFZREsyVndBMEVBNDNVL2hHWXMKRFM4VkF5ZDdCMUl3VnNaMk1XbEd2N1VnZXh3TXM4b0diUXhaNkNzKy9VLzRPZkZmRWNjVlJaWkJ0aTRBaGZ1aAorZjI2akRKckFaUFBEQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFlNSUdMb0FNQ0FRSUNBUUV3QlFZREsyVndNQk14RVRBUEJnTlZCQU1UQ0VWc2JTQlNiMjkwTUI0WERUSXcKTURFd01UQXdNREF3TUZvWERUSTBNRFF6TURBd01EQXdNRm93R1RFWE1CVUdBMVVFQXhNT1JXeHRJRWx6YzNWcApibWNnUTBFd0tqQUZCZ01yWlhBRElRQTdhaWU4enJha0xXS2pxTkFxYncxelpUSVZkeDNpUTZZNndFaWhpMW5hCktUQUZCZ01yWlhBRFFRQVBtcnlHSnVmbmJKS2lCZ1Y5N1JUK2lRR3g2VTBaSVY1QWRPQXViVkUxd3RwMCtRK2kKVWhFSzN2aDAwdzNWYklmcVRMaVJMdGp4dWFVam01K0xQWkVPCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
    ---
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    metadata: {name: default, namespace: openshift-ingress-operator}
    spec: {defaultCertificate: {name: wildcard}}
  fires: {variant: chain-unnoticed, severity: warning, says: [Elm Issuing CA]}
- name: an expired CA behind a valid certificate
  objects: |
    apiVersion: v1
    kind: Secret
    metadata: {name: wildcard, namespace: openshift-ingress}
    type: kubernetes.io/tls
    data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSDNNSUdxb0FNQ0FRSUNBUUl3QlFZREsyVndNQmt4RnpBVkJnTlZCQU1URGtWc2JTQkpjM04xYVc1bklFTkIKTUI0WERUSTBNREV3TVRBd01EQXdNRm9YRFRJMU1ERXdNVEF3TURBd01Gb3dEekVOTUFzR0ExVUVBeE1FWVhCdwpjekFxTUFVR0F5dGxjQU1oQUR0cUo3ek90cVF0WXFPbzBDcHZEWE5sTWhWM0hlSkRwanJBU0tHTFdkb3BveUV3Ckh6QWRCZ05WSFJFRUZqQVVnaElxTG1Gd2NITXVaV3h0TG1WNFlXMXdiR1V3QlFZREsyVndBMEVBNDNVL2hHWXMKRFM4VkF5ZDdCMUl3VnNaMk1XbEd2N1VnZXh3TXM4b0diUXhaNkNzKy9VLzRPZkZmRWNjVlJaWkJ0aTRBaGZ1aAorZjI2akRKckFaUFBEQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFlNSUdMb0FNQ0FRSUNBUUV3QlFZREsyVndNQk14RVRBUEJnTlZCQU1UQ0VWc2JTQlNiMjkwTUI0WERUSXcKTURFd01UQXdNREF3TUZvWERUSTBNRFF6TURBd01EQXdNRm93R1RFWE1CVUdBMVVFQXhNT1JXeHRJRWx6YzNWcApibWNnUTBFd0tqQUZCZ01yWlhBRElRQTdhaWU4enJha0xXS2pxTkFxYncxelpUSVZkeDNpUTZZNndFaWhpMW5hCktUQUZCZ01yWlhBRFFRQVBtcnlHSnVmbmJKS2lCZ1Y5N1JUK2lRR3g2VTBaSVY1QWRPQXViVkUxd3RwMCtRK2kKVWhFSzN2aDAwdzNWYklmcVRMaVJMdGp4dWFVam01K0xQWkVPCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
    ---
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    metadata: {name: default, namespace: openshift-ingress-operator}
    spec: {defaultCertificate: {name: wildcard}}
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: console}
    status: {conditions: [{type: Degraded, status: "True", message: 'RouteHealthDegraded: x509: certificate has expired or is not yet valid: current time 2024-05-01T11:00:00Z is after 2024-04-30T00:00:00Z'}]}
  fires: {subject: Secret openshift-ingress/wildcard, variant: chain, severity: error, says: [Elm Issuing CA, "2024-04-30"], alone: true}
- name: the Secret is saved, and keeps its other keys
  fires: {says: [-o yaml > wildcard.yaml, oc set data secret/wildcard -n openshift-ingress], omits: [oc replace]}
- name: cert-manager owns it
  edit: {"namespace: openshift-ingress}": "namespace: openshift-ingress, annotations: {cert-manager.io/certificate-name: apps}}"}
  fires: {says: [certificate.cert-manager.io apps], omits: [oc set data, oc delete]}
