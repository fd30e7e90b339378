package expr

func csiFunctions() []Function {
	return []Function{
		{Usage: "driverPods(driver, sidecar)", reads: anyObjects, gives: "[]Pod", call: driverPods,
			Doc: "The collected pods of a CSI driver that have a container named like the sidecar, such as provisioner, attacher or registrar; else those that name the driver or hold its lease."},
	}
}

func driverPods(s *Scope, a []Value) Value {
	return ObjectList(s.probe().DriverPods(text(a[0]), text(a[1])))
}
