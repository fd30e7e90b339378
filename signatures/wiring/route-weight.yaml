version: 1
id: wiring.route-weight
about: Every backend of a Route has weight 0.
lead: wiring
each: Route
where: self.spec.to.weight == 0 && self.spec.alternateBackends.all(b, b.weight == 0)
summary: ${self} gives ${self.spec.to.name} weight 0 and has no other backend with more, so the router answers 503.
evidence: self.spec.to.weight
