# Actors in pending start before turn 1, as they do when a GM's edit ends.

- name: a maximum is changed only while its actor lasts
  state: {hidden: {effects: {pending: [{empire: 1, left: 2, actor: {name: Grant, effects: {type: max_meter, meter: science, amount: 7}}}]}}}
  turns:
    - repeat: -1
      expect:
        Red.colonies.Sol III.meters.science.max: 20
        Red.colonies.Sol III.meters.science.current: 9.75
        Red.colonies.Sol III.meters.science.causes.Grant.amount: 7
        Red.active.Grant.until: 2
        Blue.colonies.Altair III.meters.science.max: 13
        Blue.active.#: 0
    - expect: {Red.colonies.Sol III.meters.science.max: 20}
    - expect: {Red.colonies.Sol III.meters.science.max: 13, Red.active.#: 0}

- name: a current meter is changed and its maximum is not
  state:
    hidden:
      effects:
        pending:
          - planet: 103
            actor:
              name: Quake
              effects:
                - {type: current_meter, meter: construction, share: -0.5, amount: -1}
                - {type: current_meter, meter: trade, amount: -50}
                - {type: current_meter, meter: mining, amount: 50}
  turns:
    - repeat: -1
      expect:
        Red.colonies.Sol III.meters.construction.current: 14
        Red.colonies.Sol III.meters.construction.max: 40
        Red.colonies.Sol III.meters.trade.current: 0
        Red.active.#: 0
    - expect: {Red.stock.minerals: 29.25}                  # cut to 13 first: 1.3 x 22.5

- name: stocks are added to, and never go below nothing
  state:
    empires: {1: {stock: {food: 10, money: 50}}}
    hidden:
      effects:
        pending:
          - empire: 1
            actor:
              name: Deal
              effects: [{type: stock, what: minerals, amount: 8}, {type: stock, what: food, amount: -99}, {type: stock, what: money, share: -0.2}]
  turns:
    - repeat: -1
      expect: {Red.stock.minerals: 8, Red.stock.food: 0, Red.stock.money: 40, Red.ledger.Deal.food: -10}

- name: buildings are added and removed
  state:
    empires: {1: {colonies: {1: {buildings: [exchange, ore_refinery]}}}}
    hidden:
      effects:
        pending:
          - {planet: 103, actor: {name: Riot, effects: {type: building, remove: true}}}
          - {planet: 503, actor: {name: Gift, effects: {type: building, what: university}}}
  turns:
    - repeat: -1
      expect:
        Red.colonies.Sol III.buildings.#: 1
        Red.events.building_lost.what: Ore Refinery
        Blue.colonies.Altair III.meters.science.max: 21

- name: size and environment are set, on settled and free planets alike
  state: {hidden: {effects: {pending: [{system: 1, actor: {name: Shift, effects: {type: planet, size: huge, environment: ocean}}}]}}}
  turns:
    - repeat: -1
      expect:
        Red.colonies.Sol III.max_population: 30            # 20 adequate huge + 10
        Red.colonies.Sol III.condition: adequate
        Red.systems.Sol.planets.Sol II.size: huge

- name: a destroyed planet leaves debris and no colony
  state:
    empires: {1: {colonies: {add: {planet: 202, population: 10}}, fleets: {1: {at: 2}}}}
    hidden: {effects: {pending: [{path: events.deck.dying_core, planet: 202}]}}
  turns:
    - orders: {Red: "- {colonize: Vega II}"}
      refused: {Red: {1: no ground}}
      repeat: -1
      expect:
        Red.colonies.#: 1
        Red.migrants: 9
        Red.systems.Vega.planets.Vega II.size: asteroids
        Red.events.planet_destroyed.who: Dying Core

- name: population is added and taken, and a colony that loses it all is destroyed
  state:
    empires: {1: {colonies: {add: {planet: 202, population: 2}}}}
    hidden:
      effects:
        pending:
          - {empire: 1, actor: {name: Pox, effects: {type: population, amount: -3}}}
          - {empire: 2, actor: {name: Arrivals, effects: {type: population, amount: 3}}}
  turns:
    - repeat: -1
      expect:
        Red.colonies.Sol III.population: 19.5
        Red.events.colony_died.place: Vega II
        Blue.colonies.Altair III.population: 25.5

- name: technology is taught, taken away and finished
  state:
    empires: {2: {research: [{item: geology, count: 1}, {item: economics, count: 1}]}}
    hidden:
      effects:
        pending:
          - {empire: 1, actor: {name: Swap, effects: [{type: research, what: hydroponics}, {type: research, what: frontier_farming, remove: true}]}}
          - {empire: 2, path: events.deck.breakthrough}
  turns:
    - repeat: -1
      expect:
        Red.colonies.Sol III.meters.farming.max: 24        # 28 + 6 - 10
        Blue.technologies.2: geology
        Blue.research.#: 1

- name: buildings, ships and research are allowed and forbidden for as long as the actor lasts
  state:
    hidden:
      effects:
        pending:
          - empire: 1
            left: 1
            actor:
              name: Treaty
              effects:
                - {type: unlock_building, what: arcology}
                - {type: unlock_building, what: university, remove: true}
                - {type: unlock_building, what: university}
                - {type: unlock_design, what: frigate}
                - {type: unlock_design, what: scout, remove: true}
                - {type: unlock_technology, what: geology, remove: true}
  turns:
    - orders:
        Red: "- {build: Frigate}\n- {build: Arcology}\n- {build: University}\n- {build: Scout}\n- {research: Geology}"
        Blue: "- {build: Frigate}\n- {build: University}"
      refused: {Red: {3: to unlock it, 4: to unlock it, 5: unlocks}, Blue: {1: Frigates}}
      expect:
        Red.production.Frigate.waiting: something to unlock it
        Red.can_build.University.turns: 4

- name: rule effects add up, for their owner alone
  state:
    empires: {1: {technologies: [standard_parts]}}
    hidden:
      effects:
        pending:
          - {empire: 1, left: 1, actor: {name: Sale, effects: {type: rule, what: colonies.production.cost_factor, amount: -0.35}}}
          - {empire: 2, left: -1, actor: {name: Zeal, effects: {type: rule, what: colonies.focus.primary_balanced, value: "5"}}}
  turns:
    - repeat: -1
      expect:
        Red.can_build.University.cost: 7                   # 14 x (1 - 0.15 - 0.35)
        Red.colonies.Sol III.meters.trade.max: 13
        Blue.can_build.University.cost: 14
        Blue.colonies.Altair III.meters.trade.max: 15
    - repeat: 5
      expect: {Red.can_build.University.cost: 11.9, Blue.colonies.Altair III.meters.trade.max: 15}

- name: rule effects that add up to something unsound are dropped
  state:
    hidden:
      effects:
        pending:
          - {empire: 1, left: 1, actor: {name: A, effects: {type: rule, what: colonies.production.cost_factor, amount: -0.6}}}
          - {empire: 1, left: 1, actor: {name: B, effects: {type: rule, what: colonies.production.cost_factor, amount: -0.6}}}
  turns:
    - repeat: -1
      expect: {Red.can_build.University.cost: 14}

- name: an instant actor that is spawned acts at once, up to the depth limit
  rules:
    effects: {spawn_depth: 2}
    events: {deck: {echo: {name: Echo, on: empire, effects: [{type: stock, what: food, amount: 1}, {type: spawn, what: echo}]}}}
  state: {hidden: {effects: {pending: [{path: events.deck.echo, empire: 1}]}}}
  turns:
    - repeat: -1
      expect: {Red.stock.food: 3, Red.events.event.what: Echo}

- name: a lasting actor spawned before movement fires after it, and one spawned after waits for the next turn
  rules:
    events:
      deck:
        drip:
          name: Drip
          on: empire
          duration: 1
          effects:
            - {type: stock, what: money, amount: 1, phase: pre_movement}
            - {type: stock, what: money, amount: 10, phase: post_movement}
  state:
    hidden:
      effects:
        pending:
          - {empire: 1, left: 1, actor: {name: Early, effects: {type: spawn, what: drip, phase: pre_movement}}}
          - {empire: 2, left: 1, actor: {name: Late, effects: {type: spawn, what: drip, phase: post_movement}}}
  turns:
    - expect: {Red.ledger.Drip.money: 10, Blue.ledger.Drip: none}
    - expect: {Red.ledger.Drip: none, Blue.ledger.Drip.money: 11}
    - expect: {Blue.ledger.Drip: none}

- name: effects fire in the order of their types, whatever the written order
  state: {hidden: {effects: {pending: [{planet: 503, actor: {name: Doom, effects: [{type: destroy_planet}, {type: population, amount: -5, flee: true}]}}]}}}
  turns:
    - repeat: -1
      expect: {Blue.migrants: 5, Blue.colonies.#: 0}

- name: conditions choose the colonies that an effect acts on
  state:
    empires:
      1:
        technologies: [harvest_robots, field_clinics]
        colonies:
          1: {buildings: [exchange]}
          add: [{planet: 102, population: 1, diet: 2, primary: farming, secondary: farming}, {planet: 202, population: 10, diet: 2, primary: mining, secondary: trade}]
    hidden:
      systems: {2: {planets: {1: {size: large, environment: ocean}}}}
      effects:
        pending:
          - empire: 1
            left: 1
            actor:
              name: If
              effects:
                - {type: max_meter, meter: construction, amount: 1, if: {environment: ocean}}
                - {type: max_meter, meter: construction, amount: 2, if: {size: medium}}
                - {type: max_meter, meter: construction, amount: 4, if: {population: 10}}
                - {type: max_meter, meter: construction, amount: 8, if: {building: exchange}}
                - {type: max_meter, meter: construction, amount: 16, if: {technology: field_clinics, empire_building: exchange, primary: farming}}
                - {type: max_meter, meter: construction, amount: 32, if: {technology: geology}}
  turns:
    - repeat: -1
      expect:
        Red.colonies.Sol III.meters.construction.causes.If.amount: 14
        Red.colonies.Sol II.meters.construction.causes.If.amount: 18
        Red.colonies.Vega II.meters.construction.causes.If.amount: 5
        Red.colonies.Sol III.meters.farming.causes.Harvest Robots.amount: 6    # 2 balanced + 4 secondary
        Red.colonies.Sol II.meters.farming.causes.Harvest Robots.amount: 14
        Red.colonies.Vega II.meters.farming.causes.Harvest Robots: none
        Red.colonies.Sol II.health: 48
        Red.colonies.Vega II.health: 30

- name: of one stacking group only the strongest acts
  state:
    hidden:
      effects:
        pending:
          - {empire: 1, left: 1, actor: {name: Weak, effects: [{type: max_meter, meter: trade, amount: 2, stacking: fair}, {type: stock, what: food, amount: 2, stacking: fair, phase: pre_movement}]}}
          - {planet: 103, left: 1, actor: {name: Strong, effects: [{type: max_meter, meter: trade, amount: 5, stacking: fair}, {type: stock, what: food, amount: 5, stacking: fair, phase: pre_movement}]}}
          - {empire: 1, left: 1, actor: {name: Other, effects: {type: max_meter, meter: trade, amount: 1, stacking: port}}}
  turns:
    - repeat: -1
      expect: {Red.colonies.Sol III.meters.trade.max: 19}
    - expect: {Red.ledger.Strong.food: 5, Red.ledger.Weak: none}

- name: an actor that starts itself for ever is stopped
  rules: {technologies: {geology: {effects: [{type: research, what: geology, remove: true}, {type: research, what: geology}, {type: stock, what: food, amount: 1}]}}}
  state: {hidden: {effects: {pending: [{empire: 1, actor: {name: Gift, effects: {type: research, what: geology}}}]}}}
  turns:
    - repeat: -1
      expect: {Red.stock.food: 24}                         # the gift, then 24 of the 25 generations
