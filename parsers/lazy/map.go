package lazy

import "sync"

// Map holds values that are made when first asked for. It is safe for concurrent use, and its zero value is ready.
type Map[K comparable, V any] struct{ entries sync.Map }

// Value is made when first asked for. It is safe for concurrent use, and its zero value is ready.
type Value[V any] struct {
	once  sync.Once
	value V
}

// Get returns the value. Only its first caller runs build, and the others wait for that.
func (v *Value[V]) Get(build func() V) V {
	v.once.Do(func() { v.value = build() })
	return v.value
}

// Get returns the value for a key. Only its first caller runs build, and the others wait for that.
func (m *Map[K, V]) Get(key K, build func() V) V {
	found, ok := m.entries.Load(key)
	if !ok {
		found, _ = m.entries.LoadOrStore(key, new(Value[V]))
	}
	value, _ := found.(*Value[V])
	return value.Get(build)
}
