version: 1
id: olm.blocks-cluster-upgrade
about: An installed operator declares a maxOpenShiftVersion that blocks the next minor upgrade of the cluster.
severity: warning
priority: 10
each: [ClusterOperator, ClusterVersion]
where: self.is('Upgradeable', 'False')
with:
  veto:
    text: self.condition('Upgradeable')
    match:
    - '(?s)ClusterServiceVersions blocking .+'
    - '(?s)Found ClusterExtensions that require upgrades.+'
    - '(?s)The following operators block OpenShift upgrades.+'
  names: veto.match.extractAll('([a-z0-9-]+/[a-z0-9][\\w.+-]*\\w)')
  version: get('ClusterVersion', 'version').or(null)
  refusal: >-
    version.status.conditions.filter(c, (c.type == 'ReleaseAccepted' && c.status == 'False' || c.type == 'Failing' && c.status == 'True') &&
    c.message.matches('IncompatibleOperatorsInstalled|ClusterServiceVersions blocking|ClusterExtensions that')).first()
  csv: "names ? get('ClusterServiceVersion', names[0].split('/')[0], names[0].split('/')[1]).or(null) : null"
  reporter: seen('ClusterOperator').filter(o, o.is('Upgradeable', 'False', 'IncompatibleOperatorsInstalled'))
when: veto && (self.kind == 'ClusterOperator' || !reporter)
subject: csv
title: ${if names}${names[0].split('/')[1]}${else}An installed operator${end} blocks the cluster upgrade
summary: >-
  ${self} is Upgradeable=False (${self.condition('Upgradeable').reason}): ${clip(veto.match, 550)}. ${if refusal}The requested update to
  ${version.spec.desiredUpdate.version.or('the next version')} is refused.${end}
cause: The operator's olm.maxOpenShiftVersion property is below the next minor version, or cannot be parsed. Patch updates are not blocked.
evidence: [veto, refusal]
variants:
- name: update-refused
  when: refusal
  severity: error
remedy:
- text: >-
    Upgrade each operator named to a version that supports the next OpenShift release, or uninstall it. That may need another channel or an
    approval.
  command: oc get subscriptions.operators.coreos.com,installplans -A
affects: [self, "refusal || !version.is('Failing', 'True') && !version.is('Progressing', 'True') ? version : null"]
explains: [cluster.*]
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/openshift/helpers.go
