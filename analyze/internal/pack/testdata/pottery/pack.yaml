version: 1
about: The pottery operator.
kinds:
  Kiln.pottery.example.com:
    states:
    - {field: status.burner.state, error: Out, normal: Lit, resting: 'Off', message: why}
    dependsOn:
    - {kind: PersistentVolumeClaim, name: '${spec.shelves.claim}'}
    servedBy: {kind: Deployment, namespace: '*', name: pottery-manager}
    settings: {kind: Workshop.pottery.example.com}
routine:
- logs: {pod: pottery-manager-*}
  match: 'kiln \S+ is still cooling'
