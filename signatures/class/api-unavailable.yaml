version: 1
id: class.api-unavailable
about: An aggregated API does not answer, which fails its clients and API discovery.
priority: 60
recognises:
- '(?:unable to retrieve the complete list of server APIs|couldn''t get resource list for|stale GroupVersion discovery):? (?P<api>[\w.-]+)/(?P<version>v\w+)(?:: [^,]*)?'
- 'the server is currently unable to handle the request(?: \(\w+ \w+\.(?P<api>[\w.-]+))?'
with:
  services: seen('APIService').filter(s, s.spec.service && (s.spec.group == error.api || error.text.contains(s.spec.group + '/')))
  name: "error.version ? error.version + '.' + error.api : services.first().name"
when: '!error.passing'
group: ${error.api}
blames:
- ref('APIService', name)
- services
collect:
- "name ? get('APIService', name) : list('APIService')"
title: ${if error.api}The aggregated API ${error.api}${else}An aggregated API${end} does not answer
summary: ${trouble.summary}
cause: The API server hands this group to a Service that is down, unreachable or uninstalled. Clients that discover every API fail with it.
remedy:
- text: Find the Service behind it, and mend its pods.
  command: oc get apiservice ${name.or('-owide')}
- text: If its product was uninstalled, delete the registration.
  command: oc delete apiservice ${name}
  destructive: true
  if: name && !name.endsWith('.openshift.io')
