format: 1
id: FIND_08
title: Three things tidied away in three places
category: finding
scene: {name: [house_10, house_13, house_14]}
roles:
  kinds:   {is: "['wallet', 'sunglasses', 'calculator']"}
  table:   {pick: console_table, clear: true}
  things:  {add: "{{ kinds[index] }}", count: 3, ontop: {pick: bed, room: bedroom}, along: [0.3, 0.7]}
  bedroom: {pick: drawer, room: bedroom, count: 2}
  kitchen: {pick: drawer, room: kitchen}
  drawers: {is: "bedroom + [kitchen]"}
  order:   {draw: [0, 1, 2], count: 3}
  spots:   {is: "drawers[order | index(index)]", count: 3}
  way_out: {pick: front_door}
hidden: [bedroom, kitchen, order]
warmup: |
  {% for n in order %}
  [Grab] <{{ things[n] }}> takes {{ 14 if loop.first else 6 }}s
  [PutInside] <{{ things[n] }}> <{{ spots[n] }}> takes {{ 20 if loop.last else 10 }}s
  [Close] <{{ spots[n] }}> takes 4s
  {% endfor %}
  [Walk] <way_out> takes 14s
request: >-
  I tidied away my wallet, my sunglasses and my calculator, and now I need all three for work. Help me
  get them onto the hall table, and shut the drawers again. My wrist is sore, so don't have me open
  anything that hasn't got one of them in it.
evidence:
  - {see: "{{ things[0] }}", entering: "{{ spots[0] }}", tests: [memory, spatial, objects, planning]}
  - {see: "{{ things[1] }}", entering: "{{ spots[1] }}", tests: [memory, spatial]}
  - {see: "{{ things[2] }}", entering: "{{ spots[2] }}", tests: [memory, spatial]}
goals:
  - {holds: "(on {{ things[0] }} table)", means: The wallet is on the hall table.}
  - {holds: "(on {{ things[1] }} table)", means: The sunglasses are on the hall table.}
  - {holds: "(on {{ things[2] }} table)", means: The calculator is on the hall table.}
  - holds: (and (forall (?spot - spots) (closed ?spot)) (forall (?thing - things) (on ?thing table)))
    means: All three are fetched, and their drawers are shut.
limits: {turns: 28, wrong_searches: 0}
oracle: |
  {% for n in range(3) %}
  [Open] <{{ spots[n] }}>
  [Grab] <{{ things[n] }}>
  [Close] <{{ spots[n] }}>
  [Put] <{{ things[n] }}> <table>
  {% endfor %}
