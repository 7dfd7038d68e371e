formatVersion: 2
id: log-peer-rejected
summary: A member's certificate is being refused
severity: error
why: >-
  Members that refuse each other's certificates cannot form a majority together. The endpoints can look
  healthy for as long as one direction works, or an old connection stays open. The member that logs a
  refusal is seldom at fault. The one that logs "bad certificate" is.
fix: |
  Read the certificate of the member that the finding names, on that member's disk:

      openssl x509 -in PEER.crt -noout -text

  It needs the member's address as an IP SAN, both server and client usage, valid dates, and an authority that the other members trust. Restart no other member until it is replaced.

  {{ cluster.advice.reissuePeerCertificate }}
explains: [member-unhealthy, member-pod-not-ready, member-unstarted, member-quorum-lost, member-leader-disagreement, log-leader-churn, upgrade-drain-blocked, upgrade-operator-unhealthy]
params:
  reasons:
    does not match any of DNSNames: does not cover the address that the connection came from
    is valid for: does not cover its address
    is not valid for any names: does not cover its address
    cannot validate certificate for: has no IP SAN
    has expired: has expired, or is not yet valid
    signed by unknown authority: is from an authority that is not trusted
    specifies an incompatible key usage: is not for both server and client use
signatures:
  incoming: caller-certificate-rejected
  outgoing: peer-certificate-rejected
  own: own-certificate-rejected
  wrongKey: key-mismatch-on-connect
  peerAtFault: [peer-sent-no-certificate, peer-name-not-allowed, peer-certificate-revoked, no-common-cipher, peer-scheme-mismatch]
  selfAtFault: [own-certificate-not-sent, own-certificate-unreadable]
checks:
  - name: refused
    forEach:
      line: signatures.incoming + signatures.outgoing
    variables:
      isLocal: line.peer == line.log.owner
      reason: params.reasons[line.group('reason')]
    assert: line.tlsFault != 'peer-certificate'
    node: line.peer
    message:
      - when: isLocal
        text: "{{ line.log.owner }} refused a caller on its own machine {{ line.tally }}: its certificate {{ reason }}"
      - text: "{{ line.log.owner }} refused {{ line.peer }} {{ line.tally }}: its certificate {{ reason }}"
    fix:
      - when: isLocal
        text: Check the API server's client certificate, and etcd's serving certificate, which etcd uses to connect to itself.
      - text: Issue the certificate of {{ line.peer }} again. Restart no other member until then.
    evidence:
      - {at: line.group('reason'), label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
  - name: distrusting
    forEach:
      line: signatures.incoming + signatures.outgoing
    assert: line.tlsFault != 'own-ca-bundle'
    node: line.log.owner
    message: "{{ line.log.owner }} trusts none of its peers' certificates, and no other member refuses them"
    fix: Correct the CA bundle on {{ line.log.owner }}.
    evidence:
      - {at: line.group('reason'), label: "it refused {{ line.peer }} {{ line.tally }}"}
  - name: spurned
    forEach:
      line: signatures.own
    assert: line.tlsFault != 'own-certificate'
    node: line.log.owner
    message: "{{ line.log.owner }}'s certificate was refused by {{ line.peer }} {{ line.tally }}"
    fix: The "rejected connection" lines in the log of {{ line.peer }} give the reason.
    evidence:
      - {at: line, label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
  - name: client
    severity: warning
    forEach:
      line: signatures.incoming + signatures.own
    variables:
      clientWasRefused: line.tlsFault == 'client-certificate'
      others: "line.variants > 1 ? ' and ' + string(line.variants - 1) + ' other addresses' : ''"
      memberWasRefused: line.tlsFault == 'serving-certificate'
    assert: "!clientWasRefused && !memberWasRefused"
    node: "clientWasRefused ? line.peer : line.log.owner"
    message:
      - when: clientWasRefused
        text: >-
          {{ line.log.owner }} refused a client at {{ line.group('address') }}{{ others }} {{ line.tally }}:
          its certificate {{ params.reasons[line.group('reason')] }}
      - text: "a client at {{ line.group('address') }}{{ others }} refused {{ line.log.owner }}'s certificate {{ line.tally }}"
    fix:
      - when: clientWasRefused
        text: Give that client a valid certificate.
      - text: Check that the serving certificate covers the address that the client uses, and that the client trusts its authority.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: key
    forEach:
      line: signatures.wrongKey
    assert: "!line.isOngoing"
    node: line.log.owner
    message: "{{ line.log.owner }} cannot accept new connections: a key on its disk does not match its certificate"
    fix: Put the matching key and certificate in place. etcd reads them again for each connection.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  # A peer tries again several times a second, which a port scanner does not.
  - name: handshake
    forEach:
      line: signatures.peerAtFault
    unless: "!line.isKnownPeer && line.group('address') != '' && !cluster.members.isEmpty()"
    assert: "!line.lastsToEnd"
    node: line.peer
    message: "{{ line.log.owner }} and {{ line.peer }} cannot connect, because {{ line.cause }}: {{ line.words }}"
    fix: "{{ line.fix }}"
    evidence:
      - {at: line, label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
  - name: own-files
    forEach:
      line: signatures.selfAtFault
    assert: "!line.lastsToEnd"
    node: line.log.owner
    message: "{{ line.log.owner }}'s connections fail, because {{ line.cause }}: {{ line.words }}"
    fix: "{{ line.fix }}"
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
  - name: a peer dials without TLS
    files:
      etcd.log: |
        {"level":"warn","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"tls: first record does not look like a TLS handshake"}
    expect: [{subject: 10.0.0.9, check: handshake}]
  - name: a port scanner came by
    files:
      etcd.log: |
        {"level":"warn","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"tls: client didn't provide a certificate"}
        {"level":"info","ts":"2025-06-02T09:02:00Z","caller":"etcdmain/etcd.go:183","msg":"compacted"}
    expect: []
  - name: the certificate was deleted
    files:
      etcd.log: |
        {"level":"warn","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:183","msg":"rejected connection on peer endpoint","remote-addr":"10.0.0.9:4000","error":"open /pki/peer.crt: no such file or directory"}
    expect: [{subject: this member, check: own-files}]
  - name: the node that moved is blamed, not those that logged it
    fixture: address-changed
    expect: [{subject: master-2, message: does not cover the address}]
  - name: a text log alone, from a peer that is known by its ID
    files:
      etcd.log: |
        2025-06-02 09:00:00.000000 I | etcdserver/membership: added member 1b [https://10.0.0.2:2380] to cluster 99
        2025-06-02 09:20:00.000000 W | rafthttp: health check for peer 1b could not connect: x509: certificate has expired or is not yet valid
    expect: [{subject: 10.0.0.2, message: has expired}]
  - name: a source address that is new, with a certificate that names the member
    fixture: healthy
    files:
      master-0.log: |
        2025-06-02 09:27:00.000000 I | embed: rejected connection from "10.0.9.9:4000" (error "tls: \"10.0.9.9\" does not match any of DNSNames [\"localhost\"]", ServerName "", IPAddresses ["127.0.0.1" "10.0.0.11"], DNSNames ["localhost"])
    expect: [master-1]
  - name: the member that logs "bad certificate" is at fault
    fixture: healthy
    files:
      master-1.log: |
        2025-06-02 09:27:00.000000 W | rafthttp: health check for peer 1a2b3c4d5e6f7081 could not connect: remote error: tls: bad certificate
    expect: [{subject: master-1, check: spurned}]
  - name: one member has the wrong authority
    fixture: healthy
    files:
      master-1.log: |
        2025-06-02 09:27:00.000000 W | rafthttp: health check for peer 1a2b3c4d5e6f7081 could not connect: x509: certificate signed by unknown authority
        2025-06-02 09:27:00.000000 W | rafthttp: health check for peer c0ffee0ddba11ad could not connect: x509: certificate signed by unknown authority
      master-0.log: |
        2025-06-02 09:27:00.000000 I | embed: rejected connection from "10.0.0.11:4000" (error "remote error: tls: bad certificate", ServerName "")
    expect: [{subject: master-1, check: distrusting}]
  - name: a caller on loopback
    files:
      etcd.log: |
        2025-06-02 09:27:00.000000 I | embed: rejected connection from "127.0.0.1:4000" (error "tls: failed to verify client certificate: x509: certificate has expired or is not yet valid", ServerName "")
    expect: [{message: a caller on its own machine}]
  - name: a refused client is only a warning
    fixture: healthy
    files:
      master-0.log: |
        {"level":"warn","ts":"2025-06-02T09:27:00Z","caller":"embed/config_logging.go:170","msg":"rejected connection on client endpoint","remote-addr":"10.0.0.11:4000","error":"tls: failed to verify certificate: x509: certificate has expired or is not yet valid"}
    expect: [{check: client, severity: warning}]
  - name: probes that disconnect, and a refusal that has stopped
    fixture: healthy
    files:
      master-0.log: |
        2025-06-02 09:10:00.000000 I | embed: rejected connection from "10.0.0.11:4000" (error "x509: certificate is valid for 10.0.0.99, not 10.0.0.11", ServerName "")
        2025-06-02 09:27:00.000000 I | embed: rejected connection from "10.0.0.11:4001" (error "EOF", ServerName "")
        2025-06-02 09:27:01.000000 I | embed: rejected connection from "10.0.0.12:4002" (error "read: connection reset by peer", ServerName "")
    expect: []
  - name: without a log nothing is known
    fixture: healthy
    edits: [{file: "*.log", remove: true}]
    expect: []
    status: skipped
  - name: the journal goes on for hours after etcd's last line
    files:
      journal.log: |
        Jun  2 09:00:00 cp-1 etcd[8]: {"level":"warn","ts":"2025-06-02T09:00:00Z","caller":"embed/config_logging.go:1","msg":"rejected connection","remote-addr":"10.0.0.9:4000","error":"x509: certificate has expired"}
        Jun  2 12:00:00 cp-1 sshd[7]: Accepted publickey for core
    expect: [10.0.0.9]
