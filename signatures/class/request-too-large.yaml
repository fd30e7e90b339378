version: 1
id: class.request-too-large
about: An object, its annotations or a message exceeds a size limit.
priority: 69
conclusive: true
recognises:
- 'etcdserver: request is too large|Request entity too large(?:: limit is \d+)?|Too long: (?:must have at most|may not be more than) \d{6,} \w+|message larger than max \(\d+ vs\. \d+\)'
when: '!error.passing'
title: ${self.workload().name} sends more than the size limit allows
summary: ${trouble.summary}
cause: >-
  ${if error.text.contains('metadata.annotations')}Annotations may hold 256 KiB in all, and a client-side apply copies the whole object into
  one.${else}A Secret or ConfigMap may hold 1 MiB, and any object about 1.5 MiB. A gRPC client has its own limit.${end}
remedy:
- text: Apply on the server side, which needs no such annotation.
  command: oc apply --server-side -f <FILE>
  if: error.text.contains('metadata.annotations')
- text: Shrink or split the object that the message names.
