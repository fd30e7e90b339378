package setting

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/change"
	"winnow/analyze/internal/reach"
	"winnow/analyze/internal/wiring"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// calls holds the addresses in a pod's failures against the Services and policies that exist.
func (p *Probe) calls(t Trouble) (suspects []Suspect) {
	if t.Subject.GroupKind != graph.Pod {
		return nil
	}
	for i, failure := range t.Failures {
		if !wiring.FailsToConnect(failure) {
			continue
		}
		for _, f := range p.wiring.CheckFailure(t.Subject, failure) {
			s := Suspect{Object: t.Subject, Failure: i, Likely: true, Fix: "Correct the address, wherever the program takes it from."}
			switch {
			case f.Holder != nil && f.Holder.Namespace == "":
				s.Object, s.Value, s.Label, s.Fix = f.Holder, f.Field, f.Key, "Put an Allow or Pass rule for that peer and port before it."
				s.Says = fmt.Sprintf("has a Deny rule for %s that covers the call to %s on port %s", f.Kind, f.Has, f.Wants)
				s.Why = "An AdminNetworkPolicy decides before any NetworkPolicy, and the baseline policy where none selects the pod."
			case f.Holder != nil:
				s.Object, s.Value, s.Label, s.Fix = f.Holder, f.Field, f.Key, "Add a rule for that peer and port."
				s.Says = fmt.Sprintf("applies to the call to %s, and no policy admits that %s on port %s", f.Has, f.Kind, f.Wants)
				if admitted := admittedBy(f.Holder, f.Kind); admitted != nil {
					s.Says += "; this one admits only " + strings.Join(admitted[:min(len(admitted), 4)], ", ")
				}
				s.Why = "A network policy drops what it does not admit, and sees the address and port behind a Service."
			case f.Kind == wiring.Port, f.Kind == wiring.HeadlessPort:
				s.Says, s.Why = fmt.Sprintf("dials %s, but %s leads only to port %s", f.Has, f.Near, f.Wants), "A Service forwards only the ports that it lists, and a headless one maps none."
			case f.Kind == wiring.Host:
				s.Says, s.Why, s.Likely = fmt.Sprintf("dials %s, which no Service has; the nearest is %s", f.Has, f.Wants), "A short name resolves only in its own namespace.", f.Certain
			default:
				continue
			}
			suspects = append(suspects, s)
		}
		if !t.Subject.Body.Get("status", "containerStatuses").Index(0).Get("state", "running").Exists() {
			continue
		}
		for _, m := range p.wiring.Mentions(failure) {
			if service := p.wiring.Successor(t.Subject, m); service != nil {
				address := service.Body.Get("spec", "clusterIP")
				suspects = append(suspects, Suspect{Object: t.Subject, Value: address, Label: "clusterIP", Failure: i, Likely: true,
					Says: fmt.Sprintf("dials %s, which no Service has; %s was recreated after it started, with the new cluster IP %s", m.Host, service, address.Str()),
					Why:  "The program resolved the name once, and keeps the old address.", Fix: "Restart the pods, and have the program resolve names anew."})
			}
		}
	}
	return suspects
}

// admittedBy are the labels, ranges and ports in one half of a policy.
func admittedBy(policy *graph.Object, way wiring.Kind) (admitted []string) {
	reach.Walk(policy.Body, func(s reach.Spot) bool {
		if text := s.Value.Str(); strings.HasPrefix(s.Path, "spec."+string(way)) && s.Value.Len() == 0 && s.Key != "protocol" && (text != "" || strings.Contains(s.Path, "matchLabels.")) {
			admitted = append(admitted, s.Key+"="+text)
		}
		return true
	})
	return admitted
}

var (
	expired  = lazy.Regexp(`(?i)certificate.{0,20}expired|expired.certificate|CertificateExpired|CERT_HAS_EXPIRED`)
	distrust = lazy.Regexp(`(?i)unknown (?:authority|ca)|bad certificate|PKIX path|local issuer|CERTIFICATE_VERIFY_FAILED`)
	rejected = lazy.Regexp(`(?i)authentication failed|access denied for user|wrongpass|unauthori[sz]ed|invalid.(?:password|credentials|api.?key|client|token)|InvalidAccessKeyId|SignatureDoesNotMatch|ACCESS_REFUSED`)
)

// unread finds the Secret that was rewritten after a pod that reads it had started, where the failure is of the old content.
func (p *Probe) unread(t Trouble) (suspects []Suspect) {
	if !slices.ContainsFunc(t.Failures, func(failure string) bool {
		return expired().MatchString(failure) || distrust().MatchString(failure) || rejected().MatchString(failure)
	}) {
		return nil
	}
	for _, pod := range slices.Concat(t.Own, t.Behind) {
		started := pod.Body.Get("status", "containerStatuses").Index(0).Get("state", "running", "startedAt")
		if pod.GroupKind != graph.Pod || !started.Exists() {
			continue
		}
		for _, edge := range p.graph.Dependencies(pod) {
			source := p.graph.Ref(edge.To)
			if source.GroupKind != graph.Secret && source.GroupKind != graph.ConfigMap {
				continue
			}
			edits, data := change.Edits(source), source.Body.Field("data")
			if len(edits) == 0 || edits[0].Time.Sub(started.Time()) < time.Minute {
				continue
			}
			certificate := data.MayContain(".crt") || data.MayContain(".pem") || data.MayContain("store")
			at := slices.IndexFunc(t.Failures, func(failure string) bool {
				if certificate {
					return expired().MatchString(failure) || distrust().MatchString(failure)
				}
				return source.GroupKind == graph.Secret && rejected().MatchString(failure)
			})
			if at >= 0 {
				suspects = append(suspects, Suspect{Object: pod, Value: started, Label: "startedAt", Failure: at, Likely: certificate && expired().MatchString(t.Failures[at]) || pod == t.Subject,
					Says: fmt.Sprintf("has a pod that started before %s was rewritten at %s, and has not been restarted", source, edits[0].Time.Format(time.RFC3339)),
					Why:  "Variables are set only at the start, and few programs reload a file, so the old content is still in use.", Fix: "Restart the pods, and have them restarted or reloaded on each renewal."})
			}
		}
	}
	return suspects
}
