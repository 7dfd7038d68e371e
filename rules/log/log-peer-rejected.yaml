formatVersion: 1
id: log-peer-rejected
summary: A member's certificate is being refused
severity: error
why: >-
  Members that refuse each other's certificates cannot form a majority together. The fault can hide behind
  healthy endpoints for as long as one direction works, or an old connection lasts. The member that logs a
  refusal is seldom at fault; the one that logs "bad certificate" is.
fix: |
  Look at the certificate of the member that is named, on its own disk:

      openssl x509 -in PEER.crt -noout -text

  It needs the member's address as an IP SAN, both server and client usage, valid dates, and the authority that the others trust. Issue it again, and restart no other member meanwhile.
explains: [member-unhealthy, member-pod-not-ready, member-unstarted, member-quorum-lost, member-leader-disagreement, log-leader-churn, upgrade-drain-blocked, upgrade-operator-unhealthy]
params:
  reasons:
    does not match any of DNSNames: does not cover the address that it calls from
    is valid for: does not cover its address
    is not valid for any names: does not cover its address
    cannot validate certificate for: has no IP SAN
    has expired: has expired, or is not yet valid
    signed by unknown authority: is from an authority that is not trusted
    specifies an incompatible key usage: is not for both server and client use
signatures:
  incoming: caller-certificate-rejected
  outgoing: peer-certificate-rejected
  spurned: [rejected-by-peer, rejected-by-caller]
  unusable: key-mismatch-on-connect
variables:
  refusals: signatures.incoming + signatures.outgoing
  # With no list of members or nodes, any caller may be a peer.
  isListed: shown(cluster.members.size() > 0 || cluster.nodes.size() > 0)
  # Only the peer port compares a caller's address with its certificate, and only peers have IDs.
  ofPeers: >-
    shown(refusals).filter(r, r.isCurrent && r.group('port') != 'client' &&
    (r.isKnownPeer || !isListed || r.group('port') == 'peer' || r.group('memberId') != '' || r.group('reason').matches('match|valid for')))
  distrusted: ofPeers.filter(r, r.group('reason').contains('authority'))
  # A member that alone distrusts several others has the wrong authority itself.
  doubters: >-
    distrusted.map(r, r.log.owner).distinct().filter(owner,
    distrusted.filter(r, r.log.owner == owner && r.isKnownPeer).map(r, r.peer).distinct().size() > 1 &&
    distrusted.all(r, r.log.owner == owner || r.peer == owner))
  # Without the member list, the same peer goes by its address in one line and by its ID in the next.
  blaming: >-
    ofPeers.filter(r, !(r.log.owner in doubters) && (r.isKnownPeer || r.group('address') != '' ||
    !ofPeers.exists(o, o.group('address') != '')))
  spurnings: shown(signatures.spurned).filter(s, s.isCurrent)
  # One stranger that refuses a member is a client with the wrong authority; several are likelier its peers.
  byPeers: >-
    spurnings.filter(s, s.group('port') != 'client' && s.peer != s.log.owner &&
    (s.group('memberId') != '' || s.group('port') == 'peer' || s.isKnownPeer ||
    (!isListed && spurnings.exists(o, o.log == s.log && o.peer != s.peer))))
checks:
  - name: refused
    forEach:
      line: refusals
    variables:
      isLocal: line.peer == line.log.owner
    assert: "!(line in blaming)"
    node: line.peer
    message: >-
      {{ line.log.owner }} refused {{ isLocal ? 'a caller on its own machine' : line.peer }} {{ line.tally }}:
      its certificate {{ params.reasons[line.group('reason')] }}
    fix: >-
      {{ isLocal ? "Check etcd's serving certificate, with which it calls itself, and the API server's client certificate."
      : 'Have the certificate of ' + line.peer + ' issued again, and restart no other member meanwhile.' }}
    evidence:
      - {at: line.group('reason'), label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
  - name: distrusting
    forEach:
      line: distrusted
    assert: "!(line.log.owner in doubters)"
    node: line.log.owner
    message: "{{ line.log.owner }} trusts none of its peers' certificates, while no other member doubts them"
    fix: Correct the CA bundle on {{ line.log.owner }}.
    evidence:
      - {at: line.group('reason'), label: "it refused {{ line.peer }} {{ line.tally }}"}
  - name: spurned
    forEach:
      line: signatures.spurned
    # The refusing side's own words say more, and settle who is at fault.
    assert: >-
      !(line in byPeers) || blaming.exists(r, r.peer == line.log.owner) || line.peer in doubters || line.log.owner in doubters
    node: line.log.owner
    message: "{{ line.log.owner }}'s certificate was refused by {{ line.peer }} {{ line.tally }}"
    fix: The log of {{ line.peer }} says why, in its "rejected connection" lines.
    evidence:
      - {at: line, label: "{{ line.log.owner }}'s log, {{ line.tally }}"}
  - name: client
    severity: warning
    forEach:
      line: signatures.incoming + signatures.spurned
    # Where peers refuse it too, that is the finding.
    assert: >-
      !line.isCurrent || line in ofPeers || line in byPeers ||
      (line in spurnings && (blaming.exists(r, r.peer == line.log.owner) || byPeers.exists(s, s.log == line.log)))
    node: "line.group('reason') == '' ? line.log.owner : line.peer"
    message: >-
      {{ line.group('reason') == '' ? 'a client at ' + line.group('address') + ' refused ' + line.log.owner + "'s certificate " + line.tally
      : line.log.owner + ' refused a client at ' + line.group('address') + ' ' + line.tally + ': its certificate ' + params.reasons[line.group('reason')] }}
    fix: "{{ line.group('reason') == '' ? 'Check that the serving certificate covers the address dialled, and that the client trusts its authority.' : 'Give that client a valid certificate.' }}"
    evidence:
      - {at: line, label: "{{ line.tally }}"}
  - name: key
    forEach:
      line: signatures.unusable
    assert: "!line.isCurrent || line.hasStartedSince"
    node: line.log.owner
    message: "{{ line.log.owner }} can take no new connection: a key on its disk does not match its certificate"
    fix: Put the matching key and certificate in place; etcd reads them for each connection.
    evidence:
      - {at: line, label: "{{ line.tally }}"}
tests:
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
  - name: bad certificate is the logger's own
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
  - name: a client is no peer
    fixture: healthy
    files:
      master-0.log: |
        {"level":"warn","ts":"2025-06-02T09:27:00Z","caller":"embed/config_logging.go:170","msg":"rejected connection on client endpoint","remote-addr":"10.0.0.11:4000","error":"tls: failed to verify certificate: x509: certificate has expired or is not yet valid"}
    expect: [{check: client, severity: warning}]
  - name: probes that hang up, and a refusal that is over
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
