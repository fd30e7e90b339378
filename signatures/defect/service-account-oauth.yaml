version: 1
id: defect.service-account-oauth
about: Without the internal registry, ServiceAccounts cannot act as OAuth clients.
bug: https://issues.redhat.com/browse/AUTH-517
versions:
- {from: 4.15.0, fixed: 4.15.15}
exposed: get('Config.imageregistry.operator.openshift.io', 'cluster').spec.managementState == 'Removed'
remedy:
- text: Create a Secret of type kubernetes.io/service-account-token for each such account.
