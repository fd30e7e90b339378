package kubeapi

import (
	"cmp"
	"encoding/base64"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"winnow/analyze/query/columns"
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

const metaVersion = "meta.k8s.io/v1"

// form is the shape in which a client asked for objects.
type form interface {
	// list gives an empty list, whose last field is for the items.
	list(metav1.ListMeta) any
	item(*graph.Object) any
	alone(*graph.Object) any
}

func (c *call) form() form {
	if !strings.Contains(c.r.Header.Get("Accept"), "as=Table") {
		return objectForm{c}
	}
	sample := &graph.Object{Key: graph.Key{GroupKind: c.collectedAs().GroupKind}}
	if objects := c.objects(); len(objects) > 0 {
		sample = objects[0]
	}
	return tableForm{objectForm{c}, columns.For(c.graph, sample), c.parameter("includeObject")}
}

type objectForm struct{ *call }

type objectList struct {
	metav1.TypeMeta
	Metadata metav1.ListMeta `json:"metadata"`
	Items    []any           `json:"items"`
}

func (f objectForm) list(meta metav1.ListMeta) any {
	return objectList{metav1.TypeMeta{Kind: f.Kind + "List", APIVersion: f.apiVersion()}, meta, []any{}}
}

func (f objectForm) alone(object *graph.Object) any { return f.item(object) }

func (f objectForm) item(object *graph.Object) any {
	body, _ := f.masker.MaskObject(object).Body.Decode().(map[string]any)
	if body == nil {
		body = map[string]any{}
	}
	served := f.resource
	served.version = cmp.Or(versionIn(f.Group, object.Body), f.resource.version)
	body["kind"], body["apiVersion"] = f.Kind, served.apiVersion()
	switch f.GroupKind {
	case graph.Secret:
		keepBase64(body["data"])
	case graph.ConfigMap:
		keepBase64(body["binaryData"])
	}
	return body
}

// keepBase64 encodes the values that a mask has replaced, since a client refuses the whole object otherwise.
func keepBase64(field any) {
	values, _ := field.(map[string]any)
	for name, value := range values {
		text, _ := value.(string)
		if _, err := base64.StdEncoding.DecodeString(text); err != nil {
			values[name] = []byte(text)
		}
	}
}

type tableForm struct {
	objects objectForm
	columns []columns.Column
	include string
}

type table struct {
	metav1.TypeMeta
	Metadata metav1.ListMeta                `json:"metadata"`
	Columns  []metav1.TableColumnDefinition `json:"columnDefinitions"`
	Rows     []any                          `json:"rows"`
}

type row struct {
	Cells  []string `json:"cells"`
	Object any      `json:"object,omitempty"`
}

func (f tableForm) table(meta metav1.ListMeta, rows ...any) table {
	t := table{TypeMeta: metav1.TypeMeta{Kind: "Table", APIVersion: metaVersion}, Metadata: meta, Rows: append([]any{}, rows...)}
	for _, column := range f.columns {
		// k9s knows the columns Name and Age by these spellings.
		header := terminal.Safe(column.Header)
		defined := metav1.TableColumnDefinition{Name: header[:min(1, len(header))] + strings.ToLower(header[min(1, len(header)):]), Type: "string"}
		if header == "NAME" {
			defined.Format = "name"
		}
		if column.Wide {
			defined.Priority = 1
		}
		t.Columns = append(t.Columns, defined)
	}
	return t
}

func (f tableForm) list(meta metav1.ListMeta) any { return f.table(meta) }

func (f tableForm) alone(object *graph.Object) any {
	return f.table(metav1.ListMeta{ResourceVersion: listVersion}, f.item(object))
}

func (f tableForm) item(object *graph.Object) any {
	c, shown := f.objects.call, object
	// The columns of a definition may pick any field. For oc's own, masking the cells is enough, and costs less.
	if !columns.BuiltIn(object.GroupKind) {
		shown = c.masker.MaskObject(object)
	}
	var r row
	for _, column := range f.columns {
		cell := column.Cell(shown.Body, c.graph.CapturedAt)
		if !c.showSecrets {
			cell = secret.Text(cell)
		}
		r.Cells = append(r.Cells, terminal.Safe(cell))
	}
	switch metav1.IncludeObjectPolicy(f.include) {
	case metav1.IncludeObject:
		r.Object = f.objects.item(object)
	case metav1.IncludeNone:
	default:
		r.Object = f.metadata(object)
	}
	return r
}

func (f tableForm) metadata(object *graph.Object) any {
	metadata, partial := object.Body.Field("metadata"), *object
	var members []manifest.Member
	for name, value := range metadata.Fields() {
		if name != "managedFields" {
			members = append(members, manifest.Member{Name: name, Value: value})
		}
	}
	at := metadata.Place()
	partial.Body = manifest.NewMap(at, manifest.Member{Name: "metadata", Value: manifest.NewMap(at, members...)})
	masked := f.objects.masker.MaskObject(&partial).Body.Field("metadata")
	return map[string]any{"kind": "PartialObjectMetadata", "apiVersion": metaVersion, "metadata": masked.Decode()}
}
