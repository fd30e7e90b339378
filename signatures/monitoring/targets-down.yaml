version: 1
id: monitoring.targets-down
about: Prometheus could not scrape some of its targets.
lead: wiring
each: ScrapeReport
where: size(self.down) > 0
with:
  first: self.down[0]
when: "!seen('ScrapeReport').exists(r, size(r.down) > size(self.down) || size(r.down) == size(self.down) && r.name < self.name)"
summary: >-
  ${size(self.down)} of ${self.total} targets failed their last scrape, such as ${first.job.or(first.url)}${? on ${first.node}}:
  ${abridge(first.error.or('no error given'), 200)}. See them by node with: winnow summary outages
evidence: [first.error]
