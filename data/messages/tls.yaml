# TLS handshakes that fail. A caller is whoever connects to the member: a peer or a client.

- id: tls-handshake-failed
  meaning: A connection from a caller failed because of a certificate, on either side.
  source: etcd, embed/config_logging.go
  containers: [etcd]
  timeline: {kind: refusal, detail: "a connection from {peer}"}
  groups:
    address: The caller's address.
    ips: The IP addresses in the caller's certificate, if they are logged.
    names: The DNS names in the caller's certificate, if they are logged.
  json:
    - msg: &rejected [rejected connection, rejected connection on peer endpoint, rejected connection on client endpoint]
      fields:
        ip-addresses: &ips '^\[(?P<ips>[^\]]*)\]'
        dns-names: '^\[(?P<names>[^\]]*)\]'
        remote-addr: '^(?P<address>.+):\d+$'
    - msg: *rejected
      fields: {error: '.*(?:x509: |bad certificate)', remote-addr: '^(?P<address>.+):\d+$'}
  text:
    - 'rejected connection.*?(?:from|remote-addr)\W+?"(?P<address>[^"]+):\d+".*(?:IPAddresses |ip-addresses":)\[(?P<ips>[^\]]*)\].*?(?:DNSNames |dns-names":)\[(?P<names>[^\]]*)\]'
    - 'rejected connection.*?(?:from|remote-addr)\W+?"(?P<address>[^"]+):\d+".*(?:x509: |bad certificate)'
  examples:
    - line: &wrongAddress '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","server-name":"","ip-addresses":["10.0.0.2"],"dns-names":["cp-2"],"error":"tls: \"10.0.0.9\" does not match any of DNSNames [\"cp-2\"]"}'
      groups: {address: 10.0.0.9, ips: '"10.0.0.2"', names: '"cp-2"'}
    - line: &wrongAddressText 'embed: rejected connection from "10.0.0.9:4000" (error "tls: \"10.0.0.9\" does not match any of DNSNames [\"cp-2\"]", ServerName "", IPAddresses ["10.0.0.2"], DNSNames ["cp-2"])'
      groups: {address: 10.0.0.9, ips: '"10.0.0.2"', names: '"cp-2"'}
    - line: &expired '{"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"[fd00::9]:4000","error":"tls: failed to verify certificate: x509: certificate has expired or is not yet valid"}'
      groups: {address: "[fd00::9]"}
  nearMisses:
    - &hangUp '{"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"10.0.0.9:4000","server-name":"","error":"EOF"}'

- id: caller-certificate-rejected
  meaning: The member rejected a caller's certificate, and gives the reason.
  source: etcd, embed/config_logging.go
  containers: [etcd]
  groups:
    address: The caller's address.
    ips: The IP addresses in the caller's certificate, if they are the reason.
    port: "`peer` or `client`, if the line says which and has no `ips`."
    reason: The words of the error that give the reason.
  json:
    - msg: *rejected
      fields:
        ip-addresses: *ips
        error: '(?P<reason>does not match any of DNSNames|is valid for|cannot validate certificate for)'
        remote-addr: &address '^\[?(?P<address>.+?)\]?:\d+$'
    - msg: *rejected
      fields:
        error: '(?P<reason>does not match any of DNSNames|is valid for|has expired|signed by unknown authority|specifies an incompatible key usage)'
        remote-addr: *address
        msg: &port '^rejected connection(?: on (?P<port>\w+) endpoint)?'
  text:
    - 'rejected connection.*?(?:from|remote-addr)\W+?"\[?(?P<address>[^"]+?)\]?:\d+".*ip-addresses":\[(?P<ips>[^\]]*)\].*?(?P<reason>does not match any of DNSNames|is valid for|cannot validate certificate for)'
    - 'rejected connection from "\[?(?P<address>[^"]+?)\]?:\d+".*?(?P<reason>does not match any of DNSNames|is valid for|cannot validate certificate for).*IPAddresses \[(?P<ips>[^\]]*)\]'
    - 'rejected connection(?: on (?P<port>\w+) endpoint)?.*?(?:from|remote-addr)\W+?"\[?(?P<address>[^"]+?)\]?:\d+".*?(?P<reason>does not match any of DNSNames|is valid for|has expired|signed by unknown authority|specifies an incompatible key usage)'
  examples:
    - {line: *wrongAddress, groups: {address: 10.0.0.9, ips: '"10.0.0.2"', reason: does not match any of DNSNames}}
    - {line: *wrongAddressText, groups: {address: 10.0.0.9, ips: '"10.0.0.2"', reason: does not match any of DNSNames}}
    - {line: *expired, groups: {address: "fd00::9", port: client, reason: has expired}}
  nearMisses:
    - *hangUp
    - &badCertificate '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"remote error: tls: bad certificate"}'

- id: caller-address-not-certified
  meaning: A peer connected from an address that its certificate does not list.
  source: etcd, transport/listener_tls.go; logged by embed/config_logging.go
  containers: [etcd]
  groups: {address: The caller's address., ips: The IP addresses in its certificate.}
  json:
    - msg: *rejected
      fields: {ip-addresses: *ips, error: does not match any of DNSNames, remote-addr: *address}
  text:
    - 'rejected connection from "\[?(?P<address>[^"]+?)\]?:\d+".*does not match any of DNSNames.*IPAddresses \[(?P<ips>[^\]]*)\]'
    - 'rejected connection.*?remote-addr":"\[?(?P<address>[^"]+?)\]?:\d+".*ip-addresses":\[(?P<ips>[^\]]*)\].*does not match any of DNSNames'
  examples:
    - {line: *wrongAddress, groups: {address: 10.0.0.9, ips: '"10.0.0.2"'}}
    - {line: *wrongAddressText, groups: {address: 10.0.0.9, ips: '"10.0.0.2"'}}
  nearMisses:
    - *expired

- id: peer-certificate-rejected
  meaning: The member dialled a peer, and rejected that peer's certificate.
  source: Go, crypto/x509; logged by etcd, rafthttp and etcdserver/cluster_util.go
  containers: [etcd]
  groups: {memberId: The peer's ID., reason: The words of the error that give the reason.}
  text:
    - '(?:for peer|failed to \w+|of member|remote-peer-id\W+|remote-member-id\W+) ?(?P<memberId>[0-9a-f]{2,16})\b.*?x509: certificate (?P<reason>is valid for|is not valid for any names|has expired|signed by unknown authority|specifies an incompatible key usage)'
    - '(?:for peer|failed to \w+|of member|remote-peer-id\W+|remote-member-id\W+) ?(?P<memberId>[0-9a-f]{2,16})\b.*?x509: (?P<reason>cannot validate certificate for)'
  examples:
    - line: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"x509: certificate is valid for 10.0.0.2, not 10.0.0.9"}'
      groups: {memberId: 1b, reason: is valid for}
    - line: "rafthttp: health check for peer 1b could not connect: x509: cannot validate certificate for 10.0.0.2 because it doesn't contain any IP SANs"
      groups: {memberId: 1b, reason: cannot validate certificate for}
  nearMisses:
    - *expired

- id: own-certificate-rejected
  meaning: A peer or a client rejected the member's certificate. Only that side's log has the reason.
  source: Go, crypto/tls; logged by etcd, rafthttp, etcdserver/cluster_util.go and embed/config_logging.go
  containers: [etcd]
  groups:
    memberId: The peer's ID, if the member dialled it.
    address: The caller's address, if the member was dialled.
    port: "`peer` or `client`, if the line says which."
  json:
    - msg: *rejected
      fields: {error: 'remote error: tls: bad certificate', remote-addr: *address, msg: *port}
  text:
    - '(?:for peer|failed to \w+|of member|remote-peer-id\W+|remote-member-id\W+) ?(?P<memberId>[0-9a-f]{2,16})\b.*remote error: tls: (?:bad certificate|expired certificate|unknown certificate authority)'
    - 'rejected connection(?: on (?P<port>\w+) endpoint)?.*?(?:from|remote-addr)\W+?"\[?(?P<address>[^"]+?)\]?:\d+".*remote error: tls: bad certificate'
  examples:
    - line: "rafthttp: health check for peer 1b could not connect: remote error: tls: bad certificate"
      groups: {memberId: 1b}
    - {line: *badCertificate, groups: {address: 10.0.0.9, port: peer}}
  nearMisses:
    - *hangUp
    - *expired

- id: key-mismatch-on-connect
  meaning: A running member cannot accept a connection, because a key on its disk does not belong to its certificate.
  source: Go, crypto/tls; logged by etcd, embed/config_logging.go
  containers: [etcd]
  json:
    - {msg: *rejected, fields: {error: 'tls: private key does not match public key'}}
  text: ['rejected connection.*tls: private key does not match public key']
  examples:
    - line: '{"level":"warn","msg":"rejected connection","remote-addr":"10.0.0.9:4000","error":"tls: private key does not match public key"}'
  nearMisses:
    - '{"level":"fatal","msg":"listener failed","error":"tls: private key does not match public key"}'

- id: peer-sent-no-certificate
  meaning: A caller on the peer port presented no certificate.
  source: Go, crypto/tls/handshake_server.go
  containers: [etcd]
  cause: the caller presents no certificate
  fix: Set peer-cert-file and peer-key-file on the calling member, from a CA that this member trusts.
  groups:
    address: The caller's address.
  text:
    - 'on peer endpoint.*?remote-addr\W+?"\[?(?P<address>[^"]+?)\]?:\d+".*client didn''t provide a certificate'
  examples:
    - line: '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"tls: client didn''t provide a certificate"}'
      groups: {address: '10.0.0.9'}
  nearMisses:
    - '{"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"10.0.0.9:4000","error":"tls: client didn''t provide a certificate"}'

- id: peer-name-not-allowed
  meaning: A caller's certificate is valid, but does not have the allowed name.
  source: etcd, client/pkg/transport/listener.go
  containers: [etcd]
  cause: the caller's certificate does not have the allowed name
  fix: Make peer-cert-allowed-cn or peer-cert-allowed-hostname fit the certificates of all members.
  groups:
    address: The caller's address.
  text:
    - 'on peer endpoint.*?remote-addr\W+?"\[?(?P<address>[^"]+?)\]?:\d+".*client certificate authentication failed'
  examples:
    - line: '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"client certificate authentication failed"}'
      groups: {address: '10.0.0.9'}
  nearMisses:
    - '{"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"10.0.0.9:4000","error":"client certificate authentication failed"}'

- id: peer-certificate-revoked
  meaning: A caller's certificate is in the revocation list.
  source: etcd, client/pkg/transport/listener_tls.go
  containers: [etcd]
  cause: the caller's certificate is revoked
  fix: Issue a new certificate for the calling member, or correct peer-crl-file.
  groups:
    address: The caller's address.
  text:
    - 'on peer endpoint.*?remote-addr\W+?"\[?(?P<address>[^"]+?)\]?:\d+".*transport: certificate serial \w+ revoked'
  examples:
    - line: '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"transport: certificate serial 1a revoked"}'
      groups: {address: '10.0.0.9'}
  nearMisses:
    - '{"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"10.0.0.9:4000","error":"transport: certificate serial 1a revoked"}'

- id: no-common-cipher
  meaning: The two sides share no cipher suite.
  source: Go, crypto/tls/handshake_server.go
  containers: [etcd]
  cause: the two members have no cipher suite in common
  fix: Give every member the same cipher-suites, with one that fits the type of their keys.
  groups:
    address: The caller's address.
  text:
    - 'on peer endpoint.*?remote-addr\W+?"\[?(?P<address>[^"]+?)\]?:\d+".*no cipher suite supported by both'
  examples:
    - line: '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"tls: no cipher suite supported by both client and server"}'
      groups: {address: '10.0.0.9'}
  nearMisses:
    - '{"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"10.0.0.9:4000","error":"tls: no cipher suite supported by both client and server"}'

- id: peer-scheme-mismatch
  meaning: One side of a peer connection uses TLS, and the other does not.
  source: Go, crypto/tls/conn.go and net/http/client.go
  containers: [etcd]
  cause: one member uses TLS and the other does not
  fix: Use the same scheme in each member's listen-peer-urls and in its peer URL in the member list.
  groups:
    address: The caller's address.
    memberId: The peer's ID.
  text:
    - 'on peer endpoint.*?remote-addr\W+?"\[?(?P<address>[^"]+?)\]?:\d+".*first record does not look like a TLS handshake'
    - '(?:for peer|remote-peer-id\W+) ?(?P<memberId>[0-9a-f]{2,16})\b.*server gave HTTP response to HTTPS client'
  examples:
    - line: '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"tls: first record does not look like a TLS handshake"}'
      groups: {address: '10.0.0.9'}
    - line: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"http: server gave HTTP response to HTTPS client"}'
      groups: {memberId: '1b'}
  nearMisses:
    - '{"level":"warn","msg":"rejected connection on client endpoint","remote-addr":"10.0.0.9:4000","error":"tls: first record does not look like a TLS handshake"}'

- id: own-certificate-not-sent
  meaning: A peer asked for this member's certificate, and got none.
  source: Go, crypto/tls/alert.go
  containers: [etcd]
  cause: it presents no certificate to its peer
  fix: Set peer-cert-file and peer-key-file on this member, from a CA that its peers trust.
  groups:
    memberId: The peer's ID.
  text:
    - '(?:for peer|remote-peer-id\W+) ?(?P<memberId>[0-9a-f]{2,16})\b.*remote error: tls: certificate required'
  examples:
    - line: '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"remote error: tls: certificate required"}'
      groups: {memberId: '1b'}
  nearMisses:
    - '{"level":"warn","msg":"prober detected unhealthy status","remote-peer-id":"1b","error":"remote error: tls: bad certificate"}'

- id: own-certificate-unreadable
  meaning: A running member reads its certificate and key again for each connection, and cannot.
  source: etcd, client/pkg/transport/listener.go
  containers: [etcd]
  cause: it cannot read its own certificate or key
  fix: Put the file back, readable for the user that runs etcd. No restart is needed.
  text:
    - 'rejected connection.*error\W+open \S+ no such file or directory'
  examples:
    - line: '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"open /pki/peer.crt: no such file or directory"}'
  nearMisses:
    - '{"level":"warn","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"EOF"}'
