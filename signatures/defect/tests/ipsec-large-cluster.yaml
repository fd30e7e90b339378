objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.0}}
  ---
  apiVersion: operator.openshift.io/v1
  kind: Network
  metadata: {name: cluster}
  spec: {defaultNetwork: {ovnKubernetesConfig: {ipsecConfig: {mode: Full}}}}
  ---
  apiVersion: v1
  kind: NodeList
  items: [
    {metadata: {name: n0}}, {metadata: {name: n1}}, {metadata: {name: n2}}, {metadata: {name: n3}}, {metadata: {name: n4}}, {metadata: {name: n5}},
    {metadata: {name: n6}}, {metadata: {name: n7}}, {metadata: {name: n8}}, {metadata: {name: n9}}, {metadata: {name: n10}}, {metadata: {name: n11}},
    {metadata: {name: n12}}, {metadata: {name: n13}}, {metadata: {name: n14}}, {metadata: {name: n15}}, {metadata: {name: n16}}, {metadata: {name: n17}},
    {metadata: {name: n18}}, {metadata: {name: n19}}, {metadata: {name: n20}}, {metadata: {name: n21}}, {metadata: {name: n22}}, {metadata: {name: n23}},
    {metadata: {name: n24}}, {metadata: {name: n25}}, {metadata: {name: n26}}, {metadata: {name: n27}}, {metadata: {name: n28}}, {metadata: {name: n29}},
    {metadata: {name: n30}}, {metadata: {name: n31}}, {metadata: {name: n32}}, {metadata: {name: n33}}, {metadata: {name: n34}}, {metadata: {name: n35}},
    {metadata: {name: n36}}, {metadata: {name: n37}}, {metadata: {name: n38}}, {metadata: {name: n39}}, {metadata: {name: n40}}, {metadata: {name: n41}},
    {metadata: {name: n42}}, {metadata: {name: n43}}, {metadata: {name: n44}}, {metadata: {name: n45}}, {metadata: {name: n46}}, {metadata: {name: n47}},
    {metadata: {name: n48}}, {metadata: {name: n49}}, {metadata: {name: n50}}, {metadata: {name: n51}}, {metadata: {name: n52}}, {metadata: {name: n53}},
    {metadata: {name: n54}}, {metadata: {name: n55}}, {metadata: {name: n56}}, {metadata: {name: n57}}, {metadata: {name: n58}}, {metadata: {name: n59}},
    {metadata: {name: n60}}, {metadata: {name: n61}}, {metadata: {name: n62}}, {metadata: {name: n63}}, {metadata: {name: n64}}, {metadata: {name: n65}},
    {metadata: {name: n66}}, {metadata: {name: n67}}, {metadata: {name: n68}}, {metadata: {name: n69}}, {metadata: {name: n70}}, {metadata: {name: n71}},
    {metadata: {name: n72}}, {metadata: {name: n73}}, {metadata: {name: n74}}, {metadata: {name: n75}}, {metadata: {name: n76}}, {metadata: {name: n77}},
    {metadata: {name: n78}}, {metadata: {name: n79}}, {metadata: {name: n80}}, {metadata: {name: n81}}, {metadata: {name: n82}}, {metadata: {name: n83}},
    {metadata: {name: n84}}, {metadata: {name: n85}}, {metadata: {name: n86}}, {metadata: {name: n87}}, {metadata: {name: n88}}, {metadata: {name: n89}},
    {metadata: {name: n90}}, {metadata: {name: n91}}, {metadata: {name: n92}}, {metadata: {name: n93}}, {metadata: {name: n94}}, {metadata: {name: n95}},
    {metadata: {name: n96}}, {metadata: {name: n97}}, {metadata: {name: n98}}, {metadata: {name: n99}}, {metadata: {name: n100}}, {metadata: {name: n101}},
    {metadata: {name: n102}}, {metadata: {name: n103}}, {metadata: {name: n104}}, {metadata: {name: n105}}, {metadata: {name: n106}}, {metadata: {name: n107}},
    {metadata: {name: n108}}, {metadata: {name: n109}}, {metadata: {name: n110}}, {metadata: {name: n111}}, {metadata: {name: n112}}, {metadata: {name: n113}},
    {metadata: {name: n114}}, {metadata: {name: n115}}, {metadata: {name: n116}}, {metadata: {name: n117}}, {metadata: {name: n118}}, {metadata: {name: n119}},
    {metadata: {name: n120}},
    ]
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.19.29]}
- name: the fixed release
  edit: {"version: 4.19.0": "version: 4.19.29"}
  quiet: true
- name: 120 nodes
  edit: {"{metadata: {name: n120}},": ""}
  quiet: true
