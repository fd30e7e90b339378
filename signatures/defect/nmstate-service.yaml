version: 1
id: defect.nmstate-service
about: On bare metal, nmstate.service can fail, so nodes cannot be added or redeployed.
bug: https://issues.redhat.com/browse/CORENET-6419
versions:
- {from: 4.16.46, fixed: 4.16.50}
- {from: 4.17.38, fixed: 4.17.41}
- {from: 4.18.22, fixed: 4.18.25}
- {from: 4.19.8, fixed: 4.19.14}
exposed: clusterPlatform in ['BareMetal', 'None']
remedy:
- text: Put off adding or redeploying nodes. On one that fails, read the journal of nmstate.service.
