- key: staff
  name: Staff
  type: weapon
  icon: bo
  folder: Weapons
  system:
    description: >-
      <p>Six feet of hardwood, light enough to be knocked aside.</p>
    multiverser: { category: damaging, density: 5 }

- key: baton
  name: Baton
  type: weapon
  icon: telescopic-baton
  folder: Weapons
  system:
    description: >-
      <p>A steel rod that slides out of its own handle.</p>
    multiverser: { category: damaging, density: 10 }

- key: knife
  name: Knife
  type: weapon
  icon: bowie-knife
  folder: Weapons
  system:
    description: >-
      <p>A short blade that is easy to hide.</p>
    multiverser: { category: damaging, density: 10 }

- key: sai
  name: Sai
  type: weapon
  icon: sai
  folder: Weapons
  system:
    description: >-
      <p>A pronged iron truncheon, made for trapping blades.</p>
    multiverser: { category: damaging, density: 15 }

- key: spear
  name: Spear
  type: weapon
  icon: barbed-spear
  folder: Weapons
  system:
    description: >-
      <p>A steel point on a wooden shaft.</p>
    multiverser: { category: dangerous, density: 5 }

- key: sword
  name: Sword
  type: weapon
  icon: katana
  folder: Weapons
  system:
    description: >-
      <p>A long blade of good steel.</p>
    multiverser: { category: dangerous, density: 15 }

- key: plasma-blade
  name: Plasma Blade
  type: weapon
  icon: energy-sword
  folder: Weapons
  system:
    description: >-
      <p>A cutting field on a heavy hilt, from a world of high technology.</p>
    multiverser: { category: lethal, density: 20 }

- key: throwing-stars
  name: Throwing Stars
  type: weapon
  icon: shuriken
  folder: Weapons
  system:
    description: >-
      <p>A handful of edged discs, meant to distract more than to kill.</p>
    multiverser: { category: annoying, density: 5, missile: true }

- key: bow
  name: Bow
  type: weapon
  icon: bow-arrow
  folder: Weapons
  system:
    description: >-
      <p>Its arrows are slow and light enough for a master to catch.</p>
    multiverser: { category: dangerous, density: 5, missile: true }

- key: pistol
  name: Pistol
  type: weapon
  icon: pistol-gun
  folder: Weapons
  system:
    description: >-
      <p>A handgun. Whether anyone can catch a bullet depends on the world, and on the referee.</p>
    multiverser: { category: lethal, density: 25, missile: true }
