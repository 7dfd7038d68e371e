formatVersion: 1
id: env-ipv6-brackets
summary: An IPv6 address lacks its brackets in a variable or URL, or has them in etcd-endpoints
severity: error
column: env
why: >-
  The variables are pasted into URLs, where etcd refuses an IPv6 address without brackets and exits. The
  ConfigMap's values get their brackets from whoever reads them, so there they must have none.
fix: |
  Write `[fd00::1]` in `NODE_*` variables and in URLs, and `fd00::1` in ConfigMap `etcd-endpoints`. The operator writes both correctly, so undo the edit, or have it write a new revision once all members are healthy:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
explains: [endpoint-list-invalid, config-url-invalid, log-startup-failed]
checks:
  - name: variable
    forEach:
      set: cluster.variableSets
      entry: set.nodes
      value: "[entry.ip, entry.urlHost]"
    variables:
      bare: value.replace('[', '').replace(']', '')
    when: cluster.hasOperator && value != null && isIP(bare)
    assert: "value == (ip(bare).family() == 6 ? '[' + bare + ']' : bare)"
    node: entry.owner
    message: >-
      {{ set.origin }} gives {{ entry.owner }} the address {{ value }}, which
      {{ ip(bare).family() == 6 ? 'needs brackets' : 'must have no brackets' }} to stand in a URL
    fix: Put brackets around IPv6 addresses in the NODE_ variables, and around no others.
    evidence:
      - {at: value, label: "in {{ set.origin }}"}
  - name: endpoint
    forEach:
      endpoint: cluster.endpoints
    variables:
      list: endpoint.endpointList
    assert: >-
      !endpoint.writtenHost.contains(':') || endpoint.family != 6 ||
      endpoint.writtenHost.startsWith('[') == (list.kind != 'configmap')
    node: endpoint.owner
    key: list.kind == 'configmap'
    message: >-
      {{ list.origin }} has {{ endpoint.writtenHost }}
      {{ list.kind == 'configmap' ? 'in brackets, where a bare address belongs' : 'in a URL without brackets' }}
    fix: Write the address bare in ConfigMap etcd-endpoints, and in brackets in every URL.
    evidence:
      - {at: endpoint.writtenHost, label: "in {{ list.origin }}"}
tests:
  - name: a variable has no brackets
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/etcd-pod-5, replace: '"[fd00:1::11]"', with: '"fd00:1::11"'}]
    expect: [{subject: master-1, check: variable}]
  - name: a URL has no brackets
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/config-5, replace: "[fd00:1::11]", with: "fd00:1::11"}]
    expect: [{subject: master-1, message: without brackets}]
  - name: the ConfigMap has brackets
    fixture: healthy-ipv6
    edits: [{object: ConfigMap/etcd-endpoints, replace: "fd00:1::11", with: "[fd00:1::11]"}]
    expect: [{subject: master-1, message: in brackets}]
  - name: each form is in its place
    fixture: healthy-ipv6
    expect: []
  - name: IPv4 needs none
    fixture: healthy-dual-stack
    expect: []
