formatVersion: 2
id: storage-masters-disagree
summary: OpenShift 3's masters differ in their storage backend, its media type, or their etcd URLs
severity: error
why: >-
  Masters with different backends serve different data behind one load balancer, so objects appear and disappear
  between requests. A master that lists only some etcd members goes down when they do.
fix: |
  Make storage-backend, storage-media-type and etcdClientInfo.urls the same in every master-config.yaml, and restart the masters that changed. See `etcdlint explain storage-backend-not-etcd3` before you change a backend.
variables:
  masters: cluster.masters
  first: present(masters)[0]
appliesTo: "!masters.isEmpty()"
checks:
  - name: backend
    assert: masters.all(m, m.store == first.store)
    message: "the masters use different stores: {{ masters.map(m, m.name + ' ' + m.store) }}"
    fix: Give every master the same storage-backend.
    evidence:
      - {forEach: {master: masters}, at: master.storageBackend, label: "on {{ master }}"}
  - name: media-type
    variables:
      onV3: masters.filter(m, m.store == 'v3')
      mediaTypes: "onV3.map(m, (m.mediaType.isEmpty() ? 'none' : m.mediaType) + ' on ' + m.name)"
    assert: onV3.all(a, onV3.all(b, a.mediaType == b.mediaType))
    message: "the masters differ in storage-media-type: {{ mediaTypes }}"
    fix: Set storage-media-type to application/vnd.kubernetes.protobuf on every master.
    evidence:
      - {forEach: {master: onV3}, at: master.mediaType, label: "on {{ master }}"}
  - name: no-urls
    forEach:
      master: present(masters)
    assert: "!master.etcdUrls.isEmpty()"
    subject: master.name
    message: "{{ master }} cannot start: its etcdClientInfo.urls is empty"
    fix: List every member's client URL there, and restart the master.
    evidence:
      - {at: master.etcdUrls, label: no URL}
  - name: urls
    severity: warning
    assert: masters.all(m, sets.equivalent(m.etcdUrls, first.etcdUrls))
    message: the masters list different etcd members
    fix: List every member on every master.
    evidence:
      - {forEach: {master: masters}, at: master.etcdUrls, label: "{{ master }} lists {{ master.etcdUrls }}"}
tests:
  - name: one master uses v2
    fixture: storage-migration
    expect: [{check: backend, message: master-3 v2}]
  - name: they agree, with the URLs in another order
    fixture: storage-migration
    edits:
      - &gone {file: master-3/*, remove: true}
      - &two {file: "*.yaml", replace: "masterCount: 3", with: "masterCount: 2"}
      - {file: master-2/*, replace: "master-1.example.com:2379\n  - https://master-2", with: "master-2.example.com:2379\n  - https://master-1"}
    expect: []
  - name: two masters agree, and the third is not in the input
    fixture: storage-migration
    edits: [*gone]
    expect: []
    status: skipped
  - name: the media type and the URLs differ
    fixture: storage-migration
    edits:
      - *gone
      - *two
      - {file: master-2/*, replace: vnd.kubernetes.protobuf, with: json}
      - {file: master-2/*, replace: master-3.example.com, with: master-4.example.com}
    expect: [{check: media-type}, {check: urls, severity: warning}]
  - name: a master has no URL
    files: {master-config.yaml: "apiVersion: v1\nkind: MasterConfig\netcdClientInfo:\n  urls:\nkubernetesMasterConfig: {masterCount: 1}\n"}
    expect: [{check: no-urls}]
