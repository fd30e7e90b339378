package kubeapi

import (
	"encoding/base64"
	"fmt"
	"os"

	"go.yaml.in/yaml/v3"
)

// kubeconfig is the part of the file that names a namespace. The clients rewrite the file, so all the rest is kept as it is.
type kubeconfig struct {
	Current  string `yaml:"current-context"`
	Contexts []struct {
		Name    string         `yaml:"name"`
		Context map[string]any `yaml:"context"`
	} `yaml:"contexts"`
	Rest map[string]any `yaml:",inline"`
}

const kubeconfigText = `apiVersion: v1
kind: Config
current-context: %[1]q
contexts: [{name: %[1]q, context: {cluster: %[1]q, user: %[5]s}}]
clusters: [{name: %[1]q, cluster: {server: %[2]q, certificate-authority-data: %[3]q}}]
users: [{name: %[5]s, user: {token: %[4]q}}]
`

// WriteKubeconfig writes what a client needs to a file that only the user can read.
func (s *Server) WriteKubeconfig(path, cluster string) error {
	return os.WriteFile(path, fmt.Appendf(nil, kubeconfigText, cluster, s.url, base64.StdEncoding.EncodeToString(s.certificate), s.token, userName), 0o600)
}

func readKubeconfig(path string) (config kubeconfig, current map[string]any, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return config, nil, err
	}
	if err := yaml.Unmarshal(text, &config); err != nil {
		return config, nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, context := range config.Contexts {
		if context.Name == config.Current && context.Context != nil {
			return config, context.Context, nil
		}
	}
	return config, nil, fmt.Errorf("%s has no current context", path)
}

// Project is the namespace of a kubeconfig's current context, or empty.
func Project(path string) string {
	_, current, _ := readKubeconfig(path) // a file that the user broke names none
	namespace, _ := current["namespace"].(string)
	return namespace
}

// SetProject changes that namespace.
func SetProject(path, namespace string) error {
	config, current, err := readKubeconfig(path)
	if err != nil {
		return err
	}
	current["namespace"] = namespace
	text, err := yaml.Marshal(config)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}
