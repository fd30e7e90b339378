version: 1
id: defect.router-reload-drops
about: Requests through routes can fail while a router reloads, above all from Apache HttpClient before 5.0.
bug: https://issues.redhat.com/browse/NE-1689
versions:
- {from: 4.14.0, fixed: 4.14.23}
exposed: true
remedy:
- text: Have clients retry on a closed connection, or raise spec.tuningOptions.reloadInterval of the IngressController.
