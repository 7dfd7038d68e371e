# The settings that etcd refuses at its start. It exits after each of these messages.

- id: flag-shadows-variable
  meaning: A setting is given both as a flag and as an environment variable.
  source: etcd, pkg/flags
  containers: [etcd]
  cause: a setting is both a flag and a variable
  fix: Remove one of the two.
  text:
    - 'conflicting environment variable \W*\w+\W* is shadowed by corresponding command-line flag'
    - 'conflicting environment variable is shadowed by corresponding command-line flag.*?environment-variable\W+\w+'
  examples:
    - line: 'pkg/flags: conflicting environment variable "ETCD_NAME" is shadowed by corresponding command-line flag (either unset environment variable or disable flag)'
    - line: '{"level":"fatal","msg":"conflicting environment variable is shadowed by corresponding command-line flag (either unset environment variable or disable flag))","environment-variable":"ETCD_NAME"}'
  nearMisses:
    - '{"level":"info","msg":"recognized and used environment variable","variable-name":"ETCD_NAME"}'

- id: flag-unknown
  meaning: This version of etcd has no such flag.
  source: Go, package flag
  containers: [etcd]
  cause: a flag does not exist in this version
  fix: Correct or remove the flag.
  text: ['flag provided but not defined: -[\w.-]+']
  examples:
    - line: "flag provided but not defined: -enable-v2"
  nearMisses:
    - '{"level":"warn","msg":"unrecognized environment variable","environment-variable":"ETCD_IMAGE=x"}'

- id: flag-value-invalid
  meaning: The value of a flag or variable does not have the right type.
  source: Go, package flag; etcd, pkg/flags
  containers: [etcd]
  text:
    - 'invalid value \\?".*?" for (?:flag -|ETCD_)[\w-]+: .*'
    - 'invalid boolean value \\?".*?" for -[\w-]+: .*'
  examples:
    - line: 'invalid value "8G" for flag -quota-backend-bytes: parse error'
    - line: 'invalid boolean value "yes" for -client-cert-auth: parse error'
  nearMisses:
    - 'invalid value "x" for field spec.replicas: not a number'

- id: flags-invalid
  meaning: The settings were parsed, but failed etcd's validation.
  source: etcd, etcdmain/etcd.go
  containers: [etcd]
  groups: {detail: The error of a structured line.}
  json:
    - {msg: failed to verify flags, fields: {error: '(?P<detail>.*)'}}
  text:
    - 'error verifying flags, .*[^.]'
    - 'failed to verify flags\W+error":"(?P<detail>(?:[^"\\]|\\.)*)'
  examples:
    - line: '{"level":"warn","msg":"failed to verify flags","error":"unknown auto-compaction-mode \"daily\""}'
      groups: {detail: 'unknown auto-compaction-mode \"daily\"'}
    - line: "etcdmain: error verifying flags, --heartbeat-interval must be >0 (set to 0ms). See 'etcd --help'."
  nearMisses:
    - '{"level":"info","msg":"failed to detect default host","error":"could not find default route"}'

- id: key-mismatch-at-start
  meaning: A private key does not belong to its certificate. etcd does not say which one.
  source: Go, crypto/tls; logged by etcd, etcdmain/etcd.go
  containers: [etcd]
  cause: a key does not match its certificate
  fix: Check both the peer key and the serving key. etcd does not say which one is wrong.
  groups: {detail: The error.}
  json:
    - msg: &startFailed [failed to start etcd, discovery failed, listener failed]
      fields: {error: '(?P<detail>tls: private key (?:type )?does not match public key)'}
  text:
    - '(?:C \| etcdmain: |failed to start etcd|(?:discovery|listener) failed).*?(?P<detail>tls: private key (?:type )?does not match public key)'
  examples:
    - line: '{"level":"fatal","msg":"listener failed","error":"tls: private key does not match public key"}'
      groups: {detail: "tls: private key does not match public key"}
  nearMisses:
    - '{"level":"warn","msg":"rejected connection","error":"tls: private key does not match public key"}'

- id: listen-address-missing
  meaning: A listen URL names an address that the machine does not have.
  source: Go, package net
  containers: [etcd]
  cause: it is told to listen on an address that the machine does not have
  fix: Give the node its address back, or correct the listen URLs.
  groups: {detail: The error.}
  text: ['(?P<detail>listen tcp \S+ bind: cannot assign requested address)']
  examples:
    - line: '{"level":"fatal","msg":"discovery failed","error":"listen tcp 10.0.0.1:2380: bind: cannot assign requested address"}'
      groups: {detail: "listen tcp 10.0.0.1:2380: bind: cannot assign requested address"}
  nearMisses:
    - "dial tcp [::1]:2379: connect: cannot assign requested address"

- id: listen-port-in-use
  meaning: Another process holds the port of a listen URL.
  source: Go, package net
  containers: [etcd]
  cause: its port is taken
  fix: Stop the process that uses the port, which is often an older etcd. Also check that no two listen URLs have the same address and port.
  groups: {detail: The error.}
  text: ['(?P<detail>listen tcp \S+ bind: address already in use)']
  examples:
    - line: "etcdmain: listen tcp 0.0.0.0:2380: bind: address already in use"
      groups: {detail: "listen tcp 0.0.0.0:2380: bind: address already in use"}
  nearMisses:
    - "listen udp :53: bind: address already in use"

- id: initial-cluster-mismatch
  meaning: initial-cluster does not agree with the member's own name and peer URL, or with the cluster's members.
  source: etcd, ServerConfig.VerifyBootstrap and membership.ValidateClusterAndAssignIDs
  containers: [etcd]
  cause: initial-cluster does not fit
  fix: List exactly the cluster's members in it, including this member's own name and peer URL, each as NAME=scheme://host:port.
  groups: {detail: How it differs from the cluster's members.}
  text:
    - 'couldn''t find local name \S+ in the initial cluster configuration'
    - '--initial-cluster has .* but missing from --initial-advertise-peer-urls'
    - '--initial-advertise-peer-urls has .* but missing from --initial-cluster'
    - 'error validating peerURLs.*(?P<detail>member count is unequal|no match found for existing member|unmatched member while checking PeerURLs)'
    - 'error setting up initial cluster: (?:[^"\\]|\\.)*'
  examples:
    - line: couldn't find local name "cp2" in the initial cluster configuration
    - line: "--initial-cluster has a=https://10.0.0.1:2380 but missing from --initial-advertise-peer-urls=https://10.0.0.9:2380"
    - line: "--initial-advertise-peer-urls has https://10.0.0.9:2380 but missing from --initial-cluster=a=https://10.0.0.1:2380"
    - line: "error validating peerURLs {ClusterID:9f Members:[] RemovedMemberIDs:[]}: member count is unequal"
      groups: {detail: member count is unequal}
    - line: "error setting up initial cluster: URL scheme must be http, https, unix, or unixs: 10.0.0.1"
  nearMisses:
    - "embed: initial cluster = a=https://10.0.0.1:2380"

- id: url-invalid
  meaning: A URL has no port, or an IPv6 host without brackets.
  source: etcd, types.NewURLs; Go, net/url
  containers: [etcd]
  cause: a URL is not valid
  fix: Write it as scheme://host:port, with an IPv6 host in brackets.
  text:
    - 'URL address does not have the form \W*host:port\W*: [^\s"]+'
    - 'urls: parse \S+ invalid port \S+ after host'
  examples:
    - line: 'invalid value "https://::1:2379" for flag -listen-client-urls: parse "https://::1:2379": invalid port "::1:2379" after host'
    - line: 'URL address does not have the form "host:port": https://10.0.0.1'
  nearMisses:
    - "address 10.0.0.1: missing port in address"

- id: file-unreadable
  meaning: A file that the settings name is missing, or etcd may not read it.
  source: Go, package os; logged by etcd, etcdmain/etcd.go
  containers: [etcd]
  cause: it cannot read a file
  fix: Put the file in place or correct its path.
  groups: {detail: "The error, with the file's path."}
  json:
    - msg: *startFailed
      fields: {error: '^(?P<detail>open \S+: (?:no such file or directory|permission denied))'}
  text:
    - 'C \| etcdmain: (?P<detail>open \S+: (?:no such file or directory|permission denied))'
    - 'failed to start etcd\W+error\W+(?P<detail>open \S+: (?:no such file or directory|permission denied))'
    - '(?:discovery|listener) failed","error":"(?P<detail>open \S+: (?:no such file or directory|permission denied))'
  examples:
    - line: "2025-06-02 09:00:00.000000 C | etcdmain: open /pki/peer.key: permission denied"
      groups: &denied {detail: "open /pki/peer.key: permission denied"}
    - {line: '{"level":"warn","msg":"failed to start etcd","error":"open /pki/peer.key: permission denied"}', groups: *denied}
    - {line: '{"level":"fatal","msg":"discovery failed","error":"open /pki/peer.key: permission denied"}', groups: *denied}
  nearMisses:
    - '{"level":"fatal","msg":"failed to purge wal file","error":"open /var/lib/etcd/member/wal: no such file or directory"}'

- id: v2-store-not-empty
  meaning: The v2 store holds custom keys, which this version refuses.
  source: etcd, etcdserver
  containers: [etcd]
  cause: the v2 store holds data that this version refuses
  fix: Go back to the previous version and remove the custom v2 keys.
  text:
    - illegal v2store content
    - 'detected disallowed (?:custom content in v2store|v2 WAL)'
  examples:
    - line: '{"level":"error","msg":"illegal v2store content","error":"detected disallowed custom content in v2store for stage --v2-deprecation=write-only"}'
    - line: '{"level":"fatal","msg":"discovery failed","error":"detected disallowed custom content in v2store for stage --v2-deprecation=write-only"}'
  nearMisses:
    - '{"level":"info","msg":"recovered v2 store from snapshot"}'
