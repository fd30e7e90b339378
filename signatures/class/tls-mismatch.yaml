version: 1
id: class.tls-mismatch
about: Client and server cannot agree on TLS, or the server rejects the client's certificate.
priority: 64
conclusive: true
recognises:
- 'server gave HTTP response to HTTPS client|tls: first record does not look like a TLS handshake|Client sent an HTTP request to an HTTPS server|wrong version number'
- 'tls: (?:protocol version not supported|handshake failure|no cipher suite supported|server selected unsupported protocol version|bad certificate|certificate required|unknown certificate authority|expired certificate)'
with:
  address: error.text.extract(r'https?://(?:[^/\s]*@)?([\w.:-]*\w)')
when: "!error.passing && !error.text.matches('TLS handshake error from|rejected connection')"
group: ${address}
title: ${self.workload().name} cannot agree on TLS with ${address.or('a server')}
summary: ${trouble.summary}
cause: >-
  ${if error.match.contains('certificate')}The server rejects the client certificate: it is missing, expired or from another
  CA.${else if error.match.matches('HTTP|record|wrong version')}One side speaks plain HTTP and the other TLS: the scheme or port is wrong, often in a
  proxy address.${else}The two share no TLS version or cipher, as after a stricter TLS profile or under FIPS.${end}
remedy:
- text: See what the server offers, and make the client's address and TLS settings match.
  command: curl -vk https://${address.or('<HOST>')}/
