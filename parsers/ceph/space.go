package ceph

import "winnow/parsers/manifest"

func (out outputs) pools() []manifest.Value {
	settings := map[string]manifest.Value{}
	for pool := range out.json["ceph_osd_dump"].Field("pools").Items() {
		settings[pool.Field("pool_name").Str()] = pool
	}
	var pools []manifest.Value
	for pool := range out.reply("ceph_df_detail", "ceph_df").Field("pools").Items() {
		stats, set := pool.Field("stats"), settings[pool.Field("name").Str()]
		if !pool.Field("name").Exists() {
			continue
		}
		pools = append(pools, record(pool.Place(), fields{
			{"name", pool.Field("name")}, {"id", pool.Field("id")}, {"use", percent(stats.Field("percent_used"), 100)},
			{"stored", stats.Field("stored")}, {"available", stats.Field("max_avail")}, {"objects", stats.Field("objects")},
			{"quota", stats.Field("quota_bytes")}, {"replicas", set.Field("size")}, {"minReplicas", set.Field("min_size")},
		}))
	}
	return pools
}

func (out outputs) capacity() manifest.Value {
	groups, stats := out.json["ceph_status"].Field("pgmap"), out.reply("ceph_df_detail", "ceph_df").Field("stats")
	size, used := groups.Field("bytes_total"), groups.Field("bytes_used")
	if !size.Exists() {
		size, used = stats.Field("total_bytes"), stats.Field("total_used_raw_bytes")
	}
	if size.Float() <= 0 {
		return manifest.Value{}
	}
	return record(used.Place(), fields{{"size", size}, {"used", used}, {"use", percent(used, 100/size.Float())}})
}

func placementGroups(status manifest.Value) []manifest.Value {
	var states []manifest.Value
	for state := range status.Get("pgmap", "pgs_by_state").Items() {
		if name := state.Field("state_name"); name.Exists() {
			states = append(states, record(state.Place(), fields{{"state", name}, {"count", state.Field("count")}}))
		}
	}
	return states
}
