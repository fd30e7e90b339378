capturedAt: "2024-04-25T00:00:00Z"
objects: |
  apiVersion: v1
  kind: Secret
  metadata: {name: public-api, namespace: openshift-config}
  type: kubernetes.io/tls
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSHhNSUdrb0FNQ0FRSUNBUUV3QlFZREsyVndNQkV4RHpBTkJnTlZCQU1UQmtWc2JTQkRRVEFlRncweU16QTAKTXpBd01EQXdNREJhRncweU5EQTBNekF3TURBd01EQmFNQkV4RHpBTkJnTlZCQU1UQmtWc2JTQkRRVEFxTUFVRwpBeXRsY0FNaEFFdnBiZThvemxMMzEvY2JwTzJENWEvUWI4SU83TkRYWlpNR1pJZXZzUlJOb3lFd0h6QWRCZ05WCkhSRUVGakFVZ2hJcUxtRndjSE11Wld4dExtVjRZVzF3YkdVd0JRWURLMlZ3QTBFQTRBZGdSNlZYWk5DaW9SUzEKQThkUW0zQjRjQ0w5YWtjeC9OSkM4bVpVdFpJQWtSSzloT2lHRXA0c05IRGVYbkwvNnA5ZjFaUVVvUS9SM2xVdgpoaloxQkE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
  ---
  apiVersion: config.openshift.io/v1
  kind: APIServer
  metadata: {name: cluster}
  spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: public-api}}]}}
tests:
- name: five days are left
  fires: {subject: Secret openshift-config/public-api, says: [5d, "2024-04-30", -o yaml > public-api.yaml, oc set data secret/public-api], omits: [oc replace]}
- name: months are left
  capturedAt: "2024-01-01T00:00:00Z"
  healthy: true
- name: the CA ends first
  capturedAt: "2024-04-25T00:00:00Z"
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
  fires: {variant: chain, says: [Elm Issuing CA, "2024-04-30"]}
- name: cert-manager owns it
  edit: {"namespace: openshift-config}": "namespace: openshift-config, annotations: {cert-manager.io/certificate-name: api}}"}
  fires: {says: [certificate.cert-manager.io api], omits: [oc set data]}
