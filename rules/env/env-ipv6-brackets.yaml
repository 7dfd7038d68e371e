formatVersion: 2
id: env-ipv6-brackets
summary: An IPv6 address lacks its brackets in a variable or URL, or has them in etcd-endpoints
severity: error
column: env
why: >-
  The variables are inserted into URLs, and etcd exits if a URL has an IPv6 address without brackets. The programs that
  read the ConfigMap add the brackets themselves, so its values must have none.
fix: |
  Write `[fd00::1]` in `NODE_*` variables and in URLs, and `fd00::1` in the ConfigMap `etcd-endpoints`. OpenShift's operator writes both correctly, so undo the edit. Or wait until all members are healthy, and make it write a new revision:

      oc patch etcd cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
explains: [endpoint-list-invalid, config-url-invalid, log-startup-failed]
checks:
  - name: variable
    forEach:
      set: cluster.variableSets
      entry: set.nodes
      value: "[entry.ip, entry.urlHost]"
    variables:
      address: value.replace('[', '').replace(']', '')
      isIPv6: ip(address).family() == 6
      expected: "isIPv6 ? '[' + address + ']' : address"
    when: cluster.hasOperator && value != null && isIP(address)
    assert: value == expected
    node: entry.owner
    message:
      - when: isIPv6
        text: "{{ set.origin }} gives {{ entry.owner }} the address {{ value }}, which needs brackets in a URL"
      - text: "{{ set.origin }} gives {{ entry.owner }} the address {{ value }}, which must have no brackets in a URL"
    fix: In the NODE_ variables, put brackets around IPv6 addresses only.
    evidence:
      - {at: value, label: "in {{ set.origin }}"}
  - name: endpoint
    forEach:
      endpoint: cluster.endpoints
    variables:
      list: endpoint.endpointList
      isIPv6: endpoint.writtenHost.contains(':') && endpoint.family == 6
      hasBrackets: endpoint.writtenHost.startsWith('[')
      needsBrackets: list.kind != 'configmap'
    assert: "!isIPv6 || hasBrackets == needsBrackets"
    node: endpoint.owner
    key: list.kind == 'configmap'
    message:
      - when: needsBrackets
        text: "{{ list.origin }} has {{ endpoint.writtenHost }} in a URL without brackets"
      - text: "{{ list.origin }} has {{ endpoint.writtenHost }} in brackets, but its addresses must have none"
    fix: Write the address without brackets in the ConfigMap etcd-endpoints, and with brackets in every URL.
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
  - name: only the variables and URLs have brackets
    fixture: healthy-ipv6
    expect: []
  - name: IPv4 addresses need no brackets
    fixture: healthy-dual-stack
    expect: []
