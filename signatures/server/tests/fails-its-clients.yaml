objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: web-0, namespace: shop, labels: {app: web}, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {containers: [{name: main}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, labels: {app: till}, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {containers: [{name: main}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: orders, namespace: shop}
  spec: {clusterIP: 172.30.0.5, selector: {app: orders}, ports: [{port: 8080}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: orders-0, namespace: shop, labels: {app: orders}, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {containers: [{name: main}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
logs:
- namespace: shop
  pod: web-0
  container: main
  text: |
    2024-05-01T11:50:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
    2024-05-01T11:54:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
    2024-05-01T11:58:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
- namespace: shop
  pod: till-0
  container: main
  text: |
    2024-05-01T11:50:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
    2024-05-01T11:54:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
    2024-05-01T11:58:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
- namespace: shop
  pod: orders-0
  container: main
  text: |
    2024-05-01T11:50:00Z ERROR request failed
    2024-05-01T11:50:00Z org.example.StoreException: could not save
    2024-05-01T11:50:00Z 	at org.example.Store.save(Store.java:10)
    2024-05-01T11:50:00Z Caused by: java.io.IOException: No space left on device
    2024-05-01T11:54:00Z ERROR request failed
    2024-05-01T11:54:00Z org.example.StoreException: could not save
    2024-05-01T11:54:00Z 	at org.example.Store.save(Store.java:10)
    2024-05-01T11:54:00Z Caused by: java.io.IOException: No space left on device
    2024-05-01T11:58:00Z ERROR request failed
    2024-05-01T11:58:00Z org.example.StoreException: could not save
    2024-05-01T11:58:00Z 	at org.example.Store.save(Store.java:10)
    2024-05-01T11:58:00Z Caused by: java.io.IOException: No space left on device
tests:
- name: two clients are one finding
  fires: {subject: Pod shop/orders-0, says: [No space left, 1 more pod], causedBy: class.no-space}
- name: the clients have recovered
  logs:
  - namespace: shop
    pod: web-0
    container: main
    text: |
      2024-05-01T11:20:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
      2024-05-01T11:24:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
      2024-05-01T11:28:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
  - namespace: shop
    pod: orders-0
    container: main
    text: |
      2024-05-01T11:50:00Z ERROR request failed
      2024-05-01T11:50:00Z org.example.StoreException: could not save
      2024-05-01T11:50:00Z 	at org.example.Store.save(Store.java:10)
      2024-05-01T11:50:00Z Caused by: java.io.IOException: No space left on device
      2024-05-01T11:54:00Z ERROR request failed
      2024-05-01T11:54:00Z org.example.StoreException: could not save
      2024-05-01T11:54:00Z 	at org.example.Store.save(Store.java:10)
      2024-05-01T11:54:00Z Caused by: java.io.IOException: No space left on device
      2024-05-01T11:58:00Z ERROR request failed
      2024-05-01T11:58:00Z org.example.StoreException: could not save
      2024-05-01T11:58:00Z 	at org.example.Store.save(Store.java:10)
      2024-05-01T11:58:00Z Caused by: java.io.IOException: No space left on device
  quiet: true
- name: the server logs only bad requests
  logs:
  - namespace: shop
    pod: web-0
    container: main
    text: |
      2024-05-01T11:50:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
      2024-05-01T11:54:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
      2024-05-01T11:58:00Z ERROR Post http://orders.shop.svc:8080/fire: 500 Internal Server Error
  - namespace: shop
    pod: orders-0
    container: main
    text: |
      2024-05-01T11:50:00Z level=error msg="unknown item" status=404
      2024-05-01T11:54:00Z level=error msg="unknown item" status=404
      2024-05-01T11:58:00Z level=error msg="unknown item" status=404
  quiet: true
- name: the clients of a client fold too
  objects: |
    apiVersion: pottery.example.com/v1
    kind: Kiln
    metadata: {name: big, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
    status: {conditions: [{type: Ready, status: "False", reason: Failed, message: "Post http://orders.shop.svc:8080/fire: 500 Internal Server Error", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: shop}
    spec: {clusterIP: 172.30.0.5, selector: {app: orders}, ports: [{port: 8080}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: shop, labels: {app: orders}, creationTimestamp: "2024-05-01T10:00:00Z"}
    spec: {containers: [{name: main}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: stock, namespace: shop}
    spec: {clusterIP: 172.30.0.6, selector: {app: stock}, ports: [{port: 8080}]}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: stock-0, namespace: shop, labels: {app: stock}, creationTimestamp: "2024-05-01T10:00:00Z"}
    spec: {containers: [{name: main}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
  logs:
  - namespace: shop
    pod: orders-0
    container: main
    text: |
      2024-05-01T11:50:00Z ERROR call to stock:8080 returned 503 Service Unavailable
      2024-05-01T11:54:00Z ERROR call to stock:8080 returned 503 Service Unavailable
      2024-05-01T11:58:00Z ERROR call to stock:8080 returned 503 Service Unavailable
  - namespace: shop
    pod: stock-0
    container: main
    text: |
      2024-05-01T11:50:00Z ERROR request failed
      2024-05-01T11:50:00Z org.example.StoreException: could not save
      2024-05-01T11:50:00Z 	at org.example.Store.save(Store.java:10)
      2024-05-01T11:50:00Z Caused by: java.io.IOException: No space left on device
      2024-05-01T11:54:00Z ERROR request failed
      2024-05-01T11:54:00Z org.example.StoreException: could not save
      2024-05-01T11:54:00Z 	at org.example.Store.save(Store.java:10)
      2024-05-01T11:54:00Z Caused by: java.io.IOException: No space left on device
      2024-05-01T11:58:00Z ERROR request failed
      2024-05-01T11:58:00Z org.example.StoreException: could not save
      2024-05-01T11:58:00Z 	at org.example.Store.save(Store.java:10)
      2024-05-01T11:58:00Z Caused by: java.io.IOException: No space left on device
  fires: {subject: Pod shop/stock-0, says: [No space left], causedBy: class.no-space}
