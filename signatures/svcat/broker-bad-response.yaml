version: 1
id: svcat.broker-bad-response
about: A broker answers the catalog request with an HTTP error, or with something that is not a catalog.
priority: 15
recognises: 'Error getting broker catalog.*Status: (?P<status>\d+)'
where: self.group == 'servicecatalog.k8s.io'
title: Broker ${self.name} answers the catalog request ${if error.status == '200'}with no valid catalog${else}with HTTP ${error.status}${end}
summary: ${trouble.summary}
cause: >-
  ${if error.status == '404'}The controller appends /v2/catalog to spec.url, and the broker has no such path. The URL has a wrong or missing
  prefix.${else if error.status == '412'}The broker does not accept the Open Service Broker API version (X-Broker-API-Version) that the controller
  sends.${else if error.status == '200'}The body is not the JSON of a catalog. The URL leads to another server, or the broker writes a field
  wrongly.${else}The broker, or a proxy before it, is reached but fails.${end}
remedy:
- text: Read the broker's log for the request to /v2/catalog, and check that spec.url is its base address.
- text: Have the catalog fetched again.
  command: svcat sync broker ${self.name}
references:
- https://github.com/kubernetes-retired/service-catalog/blob/b37daf589e7797e209028c087d072817934d5d7c/pkg/controller/controller_clusterservicebroker.go
