# Saltmarsh's tiles, our own set.
#
# Shows goods on segments, symbols of a whole tile, and a tile that is an event and is never laid.
format: 2
kind: tileset
name: Saltmarsh
grid: square

terrains:
  marsh: {colour: "#8fa872", texture: reeds, fills: true}
  creek: {colour: "#3f78a8", texture: stream, shape: path}
  pan:   {colour: "#eef0ea", texture: ice}
  hide:  {colour: "#7a5a3a", texture: tower, shape: site}
  sea:   {colour: "#2f5f8f", texture: waves}

symbols:
  salt:     {icon: salt}
  samphire: {icon: herb}
  oyster:   {icon: shell}
  eel_trap: {icon: eel}
  bird:     {icon: bird}
  windpump: {icon: windmill}

edges:
  marsh: [marsh]
  pan:   [pan]
  creek: [marsh, creek, marsh]

back: {colour: "#44695c", text: Saltmarsh}

# Edges run N, E, S, W. Marsh fills whatever the segments leave.
tiles:
  # The start, which has no pan for the first player to close, and the tides.
  crossways: {edges: [creek, creek, creek, creek], segments: [creek: [N], creek: [E], creek: [S], creek: [W]]}
  tide:      {count: 3, all: sea, upright: true, text: High tide}

  # Creeks. One that reaches a single side ends on this tile.
  reach:      {count: 3, edges: [marsh, creek, marsh, creek], segments: [{creek: [E, W], symbols: [eel_trap]}]}
  shallows:   {count: 2, edges: [marsh, creek, marsh, creek], segments: [creek: [E, W]], symbols: [bird, bird]}
  bend:       {count: 3, edges: [marsh, marsh, creek, creek], segments: [{creek: [S, W], symbols: [eel_trap]}]}
  mudbank:    {count: 4, edges: [marsh, marsh, creek, creek], segments: [creek: [S, W]], symbols: [bird, bird]}
  staithe:    {count: 4, edges: [marsh, creek, creek, creek], segments: [creek: [E], creek: [S], creek: [W]], symbols: [bird]}
  spring:     {count: 2, edges: [marsh, marsh, creek, marsh], segments: [{creek: [S], symbols: [eel_trap]}], symbols: [bird]}

  # Hides and windpumps
  hide:       {count: 3, edges: [marsh, marsh, marsh, marsh], segments: [hide: []]}
  creek-hide: {count: 2, edges: [marsh, marsh, creek, marsh], segments: [hide: [], creek: [S]]}
  bend-pump:  {count: 2, edges: [marsh, marsh, creek, creek], segments: [creek: [S, W]], symbols: [windpump]}
  reach-pump: {count: 2, edges: [marsh, creek, marsh, creek], segments: [creek: [E, W]], symbols: [windpump]}

  # Pans that close a wall
  pool:         {count: 3, edges: [pan, marsh, marsh, marsh], segments: [pan: [N]], symbols: [bird, bird]}
  sluice:       {count: 2, edges: [pan, creek, marsh, creek], segments: [{pan: [N], symbols: [salt]}, creek: [E, W]]}
  twin-pools:   {count: 2, edges: [pan, marsh, pan, marsh], segments: [{pan: [N], symbols: [samphire]}, pan: [S]], symbols: [bird]}
  corner-pools: {count: 2, edges: [pan, pan, marsh, marsh], segments: [{pan: [N], symbols: [salt]}, pan: [E]], symbols: [bird]}
  east-bank:    {count: 2, edges: [pan, creek, creek, marsh], segments: [{pan: [N], symbols: [samphire]}, creek: [E, S]], symbols: [bird]}
  west-bank:    {count: 2, edges: [pan, marsh, creek, creek], segments: [{pan: [N], symbols: [samphire]}, creek: [S, W]], symbols: [bird]}
  inlet:        {count: 3, edges: [pan, marsh, creek, marsh], segments: [{pan: [N], symbols: [oyster]}, {creek: [S], symbols: [eel_trap]}]}
  quay:         {count: 2, edges: [pan, creek, creek, creek], segments: [{pan: [N], symbols: [oyster]}, creek: [E], creek: [S], creek: [W]]}

  # Pans that grow
  salt-corner:     {count: 3, edges: [pan, marsh, marsh, pan], segments: [{pan: [N, W], symbols: [salt, salt]}]}
  samphire-corner: {count: 2, edges: [pan, marsh, marsh, pan], segments: [{pan: [N, W], symbols: [samphire]}], symbols: [bird]}
  oyster-corner:   {count: 3, edges: [pan, creek, creek, pan], segments: [{pan: [N, W], symbols: [oyster]}, creek: [E, S]]}
  channel:         {count: 3, edges: [marsh, pan, marsh, pan], segments: [{pan: [E, W], symbols: [salt, samphire]}]}
  great-pan:       {count: 2, edges: [pan, pan, marsh, pan],   segments: [{pan: [N, E, W], symbols: [salt, samphire]}]}
  oyster-bed:      {count: 2, edges: [pan, pan, creek, pan],   segments: [{pan: [N, E, W], symbols: [oyster, oyster]}, creek: [S]]}
