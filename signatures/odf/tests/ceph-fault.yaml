objects: |
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: store, namespace: ceph, creationTimestamp: "2024-04-01T00:00:00Z"}
  status:
    phase: Ready
    ceph:
      health: HEALTH_WARN
      lastChanged: "2024-05-01T10:00:00Z"
      details: {MON_CLOCK_SKEW: {severity: HEALTH_WARN, message: clock skew detected on mon.e}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: rook-ceph-mon-e-1, namespace: ceph, labels: {app: rook-ceph-mon, ceph_daemon_id: e}}
  spec: {nodeName: rack-7}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
tests:
- name: skewed clocks, with the node
  fires: {subject: CephCluster ceph/store, variant: clock-skew, says: [rack-7, NTP], alone: true}
- name: OSD_FULL
  edit: {MON_CLOCK_SKEW: OSD_FULL, clock skew detected on mon.e: '1 full osd(s)'}
  fires: {subject: CephCluster ceph/store, variant: full}
- name: OSD_NEARFULL
  edit: {MON_CLOCK_SKEW: OSD_NEARFULL, clock skew detected on mon.e: '2 nearfull osd(s)'}
  fires: {subject: CephCluster ceph/store, variant: filling}
- name: POOL_FULL
  edit: {MON_CLOCK_SKEW: POOL_FULL, clock skew detected on mon.e: '1 pool(s) full'}
  fires: {subject: CephCluster ceph/store, variant: pool-full}
- name: POOL_NEAR_FULL
  edit: {MON_CLOCK_SKEW: POOL_NEAR_FULL, clock skew detected on mon.e: '1 pool(s) nearfull'}
  fires: {subject: CephCluster ceph/store, variant: pool-quota}
- name: OSDMAP_FLAGS
  edit: {MON_CLOCK_SKEW: OSDMAP_FLAGS, clock skew detected on mon.e: '"pauserd,pausewr flag(s) set"'}
  fires: {subject: CephCluster ceph/store, variant: paused}
- name: MON_DISK_LOW
  edit: {MON_CLOCK_SKEW: MON_DISK_LOW, clock skew detected on mon.e: 'mon e is low on available space'}
  fires: {subject: CephCluster ceph/store, variant: monitor-disk}
- name: OBJECT_UNFOUND
  edit: {MON_CLOCK_SKEW: OBJECT_UNFOUND, clock skew detected on mon.e: '1/90 objects unfound'}
  fires: {subject: CephCluster ceph/store, variant: unfound}
- name: MDS_DAMAGE
  edit: {MON_CLOCK_SKEW: MDS_DAMAGE, clock skew detected on mon.e: '1 MDSs report damaged metadata'}
  fires: {subject: CephCluster ceph/store, variant: filesystem-damaged}
- name: OSD_SCRUB_ERRORS
  edit: {MON_CLOCK_SKEW: OSD_SCRUB_ERRORS, clock skew detected on mon.e: '2 scrub errors'}
  fires: {subject: CephCluster ceph/store, variant: inconsistent}
- name: OSD_SLOW_PING_TIME_BACK
  edit: {MON_CLOCK_SKEW: OSD_SLOW_PING_TIME_BACK, clock skew detected on mon.e: 'Slow OSD heartbeats on back'}
  fires: {subject: CephCluster ceph/store, variant: network}
- name: BLUESTORE_SLOW_OP_ALERT
  edit: {MON_CLOCK_SKEW: BLUESTORE_SLOW_OP_ALERT, clock skew detected on mon.e: '1 OSD(s) experiencing slow operations in BlueStore'}
  fires: {subject: CephCluster ceph/store, variant: disk}
- name: MDS_CACHE_OVERSIZED
  edit: {MON_CLOCK_SKEW: MDS_CACHE_OVERSIZED, clock skew detected on mon.e: '1 MDSs report oversized cache'}
  fires: {subject: CephCluster ceph/store, variant: mds-cache}
- name: MDS_CLIENT_LATE_RELEASE
  edit: {MON_CLOCK_SKEW: MDS_CLIENT_LATE_RELEASE, clock skew detected on mon.e: '1 clients failing to respond to capability release'}
  fires: {subject: CephCluster ceph/store, variant: mds-client}
- name: only Ceph's command output was collected
  objects: "{apiVersion: v1, kind: Namespace, metadata: {name: ceph}}"
  files:
    ceph/must_gather_commands/ceph_health_detail: |
      HEALTH_ERR 1 full osd(s)
      [ERR] OSD_FULL: 1 full osd(s)
          osd.4 is full
  fires: {subject: CephStatus ceph, variant: full, says: [osd.4 is full]}
- name: a code that only follows from something else
  edit: {MON_CLOCK_SKEW: PG_DEGRADED}
  quiet: true
- name: just after a node started
  edit: {"T10:00": "T11:58"}
  quiet: true
