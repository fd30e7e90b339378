package ceph_test

import (
	"encoding/json"
	"testing"

	"winnow/parsers/bundle"
	"winnow/parsers/bundletest"
	"winnow/parsers/ceph"
	"winnow/parsers/graph"
)

const (
	textDir = "ceph/must_gather_commands/ceph_"
	jsonDir = "ceph/must_gather_commands_json_output/ceph_"
	pretty  = "_--format_json-pretty"
)

var asText = bundletest.Files{
	textDir + "health_detail": "HEALTH_ERR 1 osds down\n[ERR] OSD_FULL: 1 full osd(s)\n    osd.0 is full\n(MUTED, ttl 2h) [WRN] OSD_DOWN: 1 osds down\n",
	textDir + "status":        "  services:\n    mon: 3 daemons, quorum a,b (age 3h), out of quorum: d\n    osd: 2 osds: 1 up (since 2m), 1 in (since 1m); 4 remapped pgs\n",
	textDir + "osd_tree": "ID CLASS WEIGHT TYPE NAME STATUS REWEIGHT PRI-AFF\n-1 1.0 root default\n-3 1.0 host east\n" +
		" 0 ssd 0.5 osd.0 up 1.00000 1.00000\n 1 0.5 osd.1 down 0 1.00000\n",
	textDir + "osd_df_tree": " 0 ssd 0.5 1.00000 512 GiB 440 GiB 438 GiB 1 KiB 2 GiB 72 GiB 85.94 1.00 169 up osd.0\n",
}

var asJSON = bundletest.Files{
	jsonDir + "health_detail" + pretty: `{"status":"HEALTH_ERR","checks":{
		"OSD_FULL":{"severity":"HEALTH_ERR","summary":{"message":"1 full osd(s)"},"detail":[{"message":"osd.0 is full"}]},
		"OSD_DOWN":{"severity":"HEALTH_WARN","summary":{"message":"1 osds down"},"muted":true}}}`,
	jsonDir + "status" + pretty: `{"quorum_names":["a","b"],"monmap":{"num_mons":3},"osdmap":{"num_osds":2,"num_up_osds":1,"num_in_osds":1},
		"pgmap":{"bytes_total":2000,"bytes_used":500}}`,
	jsonDir + "mon_dump" + pretty: `{"mons":[{"name":"a"},{"name":"b"},{"name":"d"}]}`,
	jsonDir + "osd_tree" + pretty: `{"nodes":[{"id":-3,"name":"east","type":"host","children":[1,0]},
		{"id":0,"name":"osd.0","type":"osd","status":"up","reweight":1},{"id":1,"name":"osd.1","type":"osd","status":"down","reweight":0}]}`,
	jsonDir + "osd_df_tree" + pretty: `{"nodes":[{"id":0,"utilization":85.9375}]}`,
	jsonDir + "df_detail" + pretty:   `{"pools":[{"name":"blocks","stats":{"percent_used":0.5}}]}`,
}

func field(t *testing.T, g *graph.Graph, name string) string {
	t.Helper()
	text, err := json.Marshal(g.Ref(graph.Key{GroupKind: graph.CephStatus, Name: "ceph"}).Body.Field(name).Decode())
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTextAndJSONGiveOneObject(t *testing.T) {
	for _, files := range []bundletest.Files{asText, asJSON} {
		g, _ := files.Load(t)
		for name, want := range map[string]string{
			"health": `"HEALTH_ERR"`,
			"checks": `[{"code":"OSD_FULL","details":["osd.0 is full"],"message":"1 full osd(s)","muted":false,"severity":"HEALTH_ERR"},` +
				`{"code":"OSD_DOWN","details":[],"message":"1 osds down","muted":true,"severity":"HEALTH_WARN"}]`,
			"monitors":  `{"count":3,"outOfQuorum":["d"],"quorum":["a","b"]}`,
			"osdCounts": `{"inCluster":1,"total":2,"up":1}`,
			"osds": `[{"host":"east","id":0,"inCluster":true,"name":"osd.0","up":true,"use":85.9},` +
				`{"host":"east","id":1,"inCluster":false,"name":"osd.1","up":false}]`,
		} {
			bundletest.Equal(t, name, field(t, g, name), want)
		}
	}
}

func TestSpaceIsInPercent(t *testing.T) {
	g, _ := asJSON.Load(t)
	bundletest.Equal(t, "pools", field(t, g, "pools"), `[{"name":"blocks","use":50}]`)
	bundletest.Equal(t, "capacity", field(t, g, "capacity"), `{"size":2000,"use":25,"used":500}`)
}

func TestOutputWithoutHealthIsALoss(t *testing.T) {
	g, _ := bundletest.Files{
		textDir + "status":    "[errno 110] RADOS timed out (error connecting to the cluster)\n",
		"namespaces/a/a.yaml": bundletest.Object("v1", "Namespace", "", "a", ""),
	}.Load(t)
	if losses := bundletest.Losses(g); len(losses) != 1 || losses[0].Holds != graph.CephStatus {
		t.Errorf("losses: %+v", losses)
	}
}

func FuzzAdd(f *testing.F) {
	for _, text := range asText.With(asJSON) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, files := range []bundletest.Files{asText, asJSON} {
			part := bundle.NewPart("in", "", bundle.Reading{})
			for name := range files {
				part.Notes[name] = text
			}
			part.Notes[jsonDir+"health_detail"+pretty] = `{"status":"HEALTH_OK"}`
			ceph.Add(part)
			bundletest.Equal(t, "health", field(t, part.Graph, "health"), `"HEALTH_OK"`)
		}
	})
}
