server:
  seed: 1
  view-distance: 2
rtp:
  regions:
    wild:
      shape: { type: rectangle, center: [576, 8], radius-x: 512, radius-z: 12 }
      cache: { hot: 1, cold: 1, backlog: 0 }
