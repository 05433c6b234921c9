- repository: getlago/lago-front
  commit: "945d28cff2f041d2a12a9858c522c490d0fbf033"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:30", "CLAUDE.md:39"]}
    - {kind: duplicate, places: ["CLAUDE.md:35", "CLAUDE.md:46"]}
    - {kind: duplicate, places: ["CLAUDE.md:36", "CLAUDE.md:49"]}
    - {kind: duplicate, places: ["CLAUDE.md:19", "CLAUDE.md:47"]}
    - {kind: duplicate, places: ["CLAUDE.md:31", "CLAUDE.md:40"]}
    - {kind: duplicate, places: ["CLAUDE.md:377", "CLAUDE.md:386", "CLAUDE.md:430"]}
    - {kind: duplicate, places: ["CLAUDE.md:396", "CLAUDE.md:414", "CLAUDE.md:416", "CLAUDE.md:424", "CLAUDE.md:432"]}
    - {kind: duplicate, places: ["CLAUDE.md:393", "CLAUDE.md:418", "CLAUDE.md:432"]}
    - {kind: duplicate, places: ["CLAUDE.md:412", "CLAUDE.md:419"]}
    - {kind: duplicate, places: ["CLAUDE.md:282", "CLAUDE.md:324"]}
    - {kind: conflict, places: ["CLAUDE.md:400", "CLAUDE.md:416", "CLAUDE.md:420", "CLAUDE.md:421"]}
    - {kind: conflict, places: ["CLAUDE.md:416", "CLAUDE.md:422"]}
- repository: getsentry/sentry-dart
  commit: "290067aaf91942e944a703aeca43a4f1a5fb991d"
  files:
    - AGENTS.md
    - packages/dart/AGENTS.md
    - packages/flutter/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:53", "AGENTS.md:78"]}
- repository: cyrusagents/cyrus
  commit: "fbfa80f6910c5065de4d899590cd821e037cd8e4"
  files:
    - .github/copilot-instructions.md
    - CLAUDE.md
    - apps/f1/CLAUDE.md
    - packages/CLAUDE.md
    - packages/gemini-runner/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:7", "CLAUDE.md:393"]}
    - {kind: duplicate, places: ["CLAUDE.md:11", "CLAUDE.md:24", "CLAUDE.md:400"]}
    - {kind: duplicate, places: ["CLAUDE.md:153", "CLAUDE.md:208"]}
    - {kind: duplicate, places: ["CLAUDE.md:385", "CLAUDE.md:389"]}
    - {kind: duplicate, places: ["CLAUDE.md:416", "CLAUDE.md:417", "CLAUDE.md:418"]}
    - {kind: duplicate, places: ["CLAUDE.md:579", "packages/gemini-runner/CLAUDE.md:174", "packages/gemini-runner/CLAUDE.md:184"]}
    - {kind: duplicate, places: ["CLAUDE.md:589", "packages/gemini-runner/CLAUDE.md:32", "packages/gemini-runner/CLAUDE.md:178"]}
    - {kind: duplicate, places: ["CLAUDE.md:587", "packages/gemini-runner/CLAUDE.md:47"]}
    - {kind: duplicate, places: ["packages/gemini-runner/CLAUDE.md:42", "packages/gemini-runner/CLAUDE.md:228"]}
    - {kind: duplicate, places: ["packages/gemini-runner/CLAUDE.md:67", "packages/gemini-runner/CLAUDE.md:220", "packages/gemini-runner/CLAUDE.md:241", "packages/gemini-runner/CLAUDE.md:329"]}
    - {kind: duplicate, places: ["packages/gemini-runner/CLAUDE.md:68", "packages/gemini-runner/CLAUDE.md:69", "packages/gemini-runner/CLAUDE.md:255", "packages/gemini-runner/CLAUDE.md:330"]}
    - {kind: duplicate, places: ["packages/gemini-runner/CLAUDE.md:125", "packages/gemini-runner/CLAUDE.md:194", "packages/gemini-runner/CLAUDE.md:325"]}
    - {kind: duplicate, places: ["packages/gemini-runner/CLAUDE.md:25", "packages/gemini-runner/CLAUDE.md:234"]}
    - {kind: duplicate, places: ["apps/f1/CLAUDE.md:15", "apps/f1/CLAUDE.md:288", "apps/f1/CLAUDE.md:363"]}
    - {kind: duplicate, places: ["apps/f1/CLAUDE.md:35", "apps/f1/CLAUDE.md:355"]}
    - {kind: duplicate, places: ["apps/f1/CLAUDE.md:187", "apps/f1/CLAUDE.md:253"]}
    - {kind: duplicate, places: ["apps/f1/CLAUDE.md:228", "apps/f1/CLAUDE.md:364"]}
    - {kind: duplicate, places: ["apps/f1/CLAUDE.md:60", "apps/f1/CLAUDE.md:362"]}
    - {kind: duplicate, places: ["apps/f1/CLAUDE.md:251", "apps/f1/CLAUDE.md:366"]}
    - {kind: duplicate, places: ["CLAUDE.md:402", "apps/f1/CLAUDE.md:287"]}
    - {kind: conflict, places: ["apps/f1/CLAUDE.md:205", "apps/f1/CLAUDE.md:405"]}
- repository: qwibitai/nanoclaw
  commit: "0683c6ec589ec0df74c2a3d99f9544127317b490"
  files:
    - CLAUDE.md
    - container/CLAUDE.md
    - groups/global/CLAUDE.md
    - groups/main/CLAUDE.md
  labels:
    - {kind: conflict, places: ["CLAUDE.md:45", "CLAUDE.md:262"]}
    - {kind: conflict, places: ["CLAUDE.md:72", "CLAUDE.md:154", "CLAUDE.md:187"]}
    - {kind: conflict, places: ["CLAUDE.md:126", "groups/global/CLAUDE.md:104", "groups/global/CLAUDE.md:120"]}
    - {kind: conflict, places: ["container/CLAUDE.md:9", "groups/global/CLAUDE.md:58"]}
    - {kind: conflict, places: ["groups/main/CLAUDE.md:146", "groups/main/CLAUDE.md:249", "groups/main/CLAUDE.md:256", "groups/main/CLAUDE.md:268"]}
    - {kind: conflict, places: ["groups/main/CLAUDE.md:91", "groups/main/CLAUDE.md:251"]}
    - {kind: conflict, places: ["CLAUDE.md:24", "groups/main/CLAUDE.md:106", "groups/main/CLAUDE.md:127"]}
    - {kind: conflict, places: ["CLAUDE.md:54", "groups/main/CLAUDE.md:97"]}
    - {kind: duplicate, places: ["CLAUDE.md:24", "CLAUDE.md:298"]}
    - {kind: duplicate, places: ["CLAUDE.md:126", "CLAUDE.md:148"]}
    - {kind: duplicate, places: ["CLAUDE.md:82", "CLAUDE.md:198"]}
    - {kind: duplicate, places: ["CLAUDE.md:79", "CLAUDE.md:115"]}
    - {kind: duplicate, places: ["CLAUDE.md:237", "CLAUDE.md:302"]}
    - {kind: duplicate, places: ["groups/main/CLAUDE.md:164", "groups/main/CLAUDE.md:171"]}
    - {kind: duplicate, places: ["groups/main/CLAUDE.md:165", "groups/main/CLAUDE.md:170"]}
    - {kind: duplicate, places: ["groups/main/CLAUDE.md:227", "groups/main/CLAUDE.md:245"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:3", "groups/main/CLAUDE.md:4"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:7", "groups/main/CLAUDE.md:8"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:32", "groups/main/CLAUDE.md:20"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:44", "groups/main/CLAUDE.md:24"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:54", "groups/main/CLAUDE.md:36"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:62", "groups/main/CLAUDE.md:40"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:65", "groups/main/CLAUDE.md:43"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:75", "groups/main/CLAUDE.md:53"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:86", "groups/main/CLAUDE.md:64"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:95", "groups/main/CLAUDE.md:73"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:129", "groups/main/CLAUDE.md:277"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:131", "groups/main/CLAUDE.md:279"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:133", "groups/main/CLAUDE.md:277"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:137", "groups/main/CLAUDE.md:283"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:145", "groups/main/CLAUDE.md:291"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:157", "groups/main/CLAUDE.md:303"]}
    - {kind: duplicate, places: ["groups/global/CLAUDE.md:161", "groups/main/CLAUDE.md:307"]}
- repository: 0xJacky/nginx-ui
  commit: "1df16d75f68993914988f7b069b52cd09c039d8d"
  files:
    - .cursor/rules/backend.mdc
    - .cursor/rules/frontend.mdc
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:34", "CLAUDE.md:98"]}
    - {kind: duplicate, places: ["CLAUDE.md:31", "CLAUDE.md:80"]}
    - {kind: duplicate, places: ["CLAUDE.md:7", "CLAUDE.md:76", "CLAUDE.md:79"]}
    - {kind: duplicate, places: ["CLAUDE.md:45", "CLAUDE.md:46", "CLAUDE.md:62"]}
    - {kind: duplicate, places: ["CLAUDE.md:14", "CLAUDE.md:27"]}
    - {kind: duplicate, places: ["CLAUDE.md:40", "CLAUDE.md:52"]}
- repository: ConfabulousDev/confab-web
  commit: "8052bd91029aa7b73e25c8a539beaca4be55981f"
  files:
    - CLAUDE.md
    - backend/CLAUDE.md
    - docs/CLAUDE.md
    - frontend/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["backend/CLAUDE.md:47", "frontend/CLAUDE.md:40"]}
    - {kind: duplicate, places: ["backend/CLAUDE.md:32", "frontend/CLAUDE.md:32"]}
    - {kind: duplicate, places: ["CLAUDE.md:32", "backend/CLAUDE.md:38", "backend/CLAUDE.md:40"]}
    - {kind: duplicate, places: ["CLAUDE.md:18", "docs/CLAUDE.md:3"]}
    - {kind: duplicate, places: ["CLAUDE.md:7", "backend/CLAUDE.md:5", "frontend/CLAUDE.md:5", "docs/CLAUDE.md:7"]}
- repository: relaticle/relaticle
  commit: "4dc9f4705b116719282034792aa372d6e0d80eed"
  files:
    - .github/copilot-instructions.md
    - AGENTS.md
    - CLAUDE.md
    - GEMINI.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:151", "CLAUDE.md:488"]}
    - {kind: duplicate, places: ["CLAUDE.md:79", "CLAUDE.md:157"]}
    - {kind: duplicate, places: ["CLAUDE.md:157", "CLAUDE.md:421"]}
    - {kind: duplicate, places: ["CLAUDE.md:161", "CLAUDE.md:231"]}
    - {kind: duplicate, places: ["CLAUDE.md:155", "CLAUDE.md:444", "CLAUDE.md:497"]}
    - {kind: duplicate, places: ["CLAUDE.md:381", "CLAUDE.md:436"]}
    - {kind: duplicate, places: ["CLAUDE.md:405", "CLAUDE.md:450"]}
    - {kind: duplicate, places: ["CLAUDE.md:452", "CLAUDE.md:510"]}
    - {kind: duplicate, places: ["CLAUDE.md:386", "CLAUDE.md:505"]}
    - {kind: duplicate, places: ["CLAUDE.md:347", "CLAUDE.md:504"]}
    - {kind: conflict, places: ["CLAUDE.md:221", "CLAUDE.md:227", "CLAUDE.md:470"]}
    - {kind: duplicate, places: ["AGENTS.md:151", "AGENTS.md:488"]}
    - {kind: duplicate, places: ["AGENTS.md:79", "AGENTS.md:157"]}
    - {kind: duplicate, places: ["AGENTS.md:157", "AGENTS.md:421"]}
    - {kind: duplicate, places: ["AGENTS.md:161", "AGENTS.md:231"]}
    - {kind: duplicate, places: ["AGENTS.md:155", "AGENTS.md:444", "AGENTS.md:497"]}
    - {kind: duplicate, places: ["AGENTS.md:381", "AGENTS.md:436"]}
    - {kind: duplicate, places: ["AGENTS.md:405", "AGENTS.md:450"]}
    - {kind: duplicate, places: ["AGENTS.md:452", "AGENTS.md:510"]}
    - {kind: duplicate, places: ["AGENTS.md:386", "AGENTS.md:505"]}
    - {kind: duplicate, places: ["AGENTS.md:347", "AGENTS.md:504"]}
    - {kind: conflict, places: ["AGENTS.md:221", "AGENTS.md:227", "AGENTS.md:470"]}
    - {kind: duplicate, places: ["GEMINI.md:151", "GEMINI.md:488"]}
    - {kind: duplicate, places: ["GEMINI.md:79", "GEMINI.md:157"]}
    - {kind: duplicate, places: ["GEMINI.md:157", "GEMINI.md:421"]}
    - {kind: duplicate, places: ["GEMINI.md:161", "GEMINI.md:231"]}
    - {kind: duplicate, places: ["GEMINI.md:155", "GEMINI.md:444", "GEMINI.md:497"]}
    - {kind: duplicate, places: ["GEMINI.md:381", "GEMINI.md:436"]}
    - {kind: duplicate, places: ["GEMINI.md:405", "GEMINI.md:450"]}
    - {kind: duplicate, places: ["GEMINI.md:452", "GEMINI.md:510"]}
    - {kind: duplicate, places: ["GEMINI.md:386", "GEMINI.md:505"]}
    - {kind: duplicate, places: ["GEMINI.md:347", "GEMINI.md:504"]}
    - {kind: conflict, places: ["GEMINI.md:221", "GEMINI.md:227", "GEMINI.md:470"]}
    - {kind: drift, places: [".github/copilot-instructions.md:9", "CLAUDE.md:154", "AGENTS.md:154", "GEMINI.md:154"]}
- repository: hardisgroupcom/sfdx-hardis
  commit: "b77f65b43c658db977688df36e810777f4914c08"
  files:
    - .claude/rules/coding-conventions.md
    - .claude/rules/i18n.md
    - .claude/rules/translations.md
    - CLAUDE.md
    - docs/hardis/org/test/agents.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:20", ".claude/rules/coding-conventions.md:59"]}
    - {kind: duplicate, places: ["CLAUDE.md:39", "CLAUDE.md:55"]}
    - {kind: duplicate, places: [".claude/rules/i18n.md:43", ".claude/rules/i18n.md:44", ".claude/rules/translations.md:53"]}
    - {kind: duplicate, places: [".claude/rules/i18n.md:47", ".claude/rules/translations.md:54"]}
    - {kind: duplicate, places: [".claude/rules/i18n.md:48", ".claude/rules/translations.md:55"]}
    - {kind: duplicate, places: [".claude/rules/i18n.md:8", ".claude/rules/i18n.md:42"]}
    - {kind: duplicate, places: [".claude/rules/i18n.md:8", ".claude/rules/i18n.md:17"]}
    - {kind: duplicate, places: [".claude/rules/i18n.md:7", ".claude/rules/i18n.md:41"]}
    - {kind: duplicate, places: [".claude/rules/i18n.md:46", ".claude/rules/translations.md:14", ".claude/rules/translations.md:23", ".claude/rules/translations.md:33", ".claude/rules/translations.md:40", ".claude/rules/translations.md:47"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", "CLAUDE.md:63"]}
    - {kind: duplicate, places: ["CLAUDE.md:45", "CLAUDE.md:49"]}
- repository: openai/openai-agents-python
  commit: "7f7a44f8dc0650296bd5ab6c745c9bcbaa6ac3b7"
  files:
    - AGENTS.md
    - docs/agents.md
    - docs/ja/agents.md
    - docs/ko/agents.md
    - docs/zh/agents.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:190", "AGENTS.md:202"]}
    - {kind: duplicate, places: ["AGENTS.md:249", "AGENTS.md:291", "AGENTS.md:306"]}
    - {kind: duplicate, places: ["AGENTS.md:52", "AGENTS.md:192"]}
    - {kind: duplicate, places: ["AGENTS.md:56", "AGENTS.md:192"]}
    - {kind: duplicate, places: ["AGENTS.md:72", "AGENTS.md:181"]}
    - {kind: duplicate, places: ["AGENTS.md:104", "AGENTS.md:106", "AGENTS.md:188"]}
    - {kind: duplicate, places: ["AGENTS.md:42", "AGENTS.md:106"]}
    - {kind: duplicate, places: ["AGENTS.md:135", "AGENTS.md:176", "AGENTS.md:281"]}
    - {kind: duplicate, places: ["AGENTS.md:191", "AGENTS.md:292"]}
    - {kind: duplicate, places: ["AGENTS.md:140", "AGENTS.md:221", "AGENTS.md:283"]}
    - {kind: duplicate, places: ["AGENTS.md:225", "AGENTS.md:229", "AGENTS.md:277", "AGENTS.md:278"]}
    - {kind: duplicate, places: ["AGENTS.md:186", "AGENTS.md:262"]}
    - {kind: duplicate, places: ["AGENTS.md:147", "AGENTS.md:288"]}
    - {kind: duplicate, places: ["AGENTS.md:84", "AGENTS.md:189"]}
    - {kind: duplicate, places: ["AGENTS.md:36", "AGENTS.md:128"]}
    - {kind: duplicate, places: ["AGENTS.md:40", "AGENTS.md:296"]}
    - {kind: duplicate, places: ["AGENTS.md:187", "AGENTS.md:196", "AGENTS.md:290"]}
    - {kind: duplicate, places: ["AGENTS.md:32", "AGENTS.md:48"]}
    - {kind: duplicate, places: ["AGENTS.md:42", "AGENTS.md:44"]}
    - {kind: duplicate, places: ["AGENTS.md:88", "AGENTS.md:122", "AGENTS.md:273"]}
    - {kind: duplicate, places: ["AGENTS.md:95", "AGENTS.md:299"]}
    - {kind: duplicate, places: ["AGENTS.md:216", "AGENTS.md:242"]}
    - {kind: duplicate, places: ["AGENTS.md:145", "AGENTS.md:281"]}
    - {kind: conflict, places: ["AGENTS.md:28", "AGENTS.md:30"]}
- repository: coleam00/Archon
  commit: "3d9af974b97e0e8cd0801e20db91f412bf64077e"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:3", "AGENTS.md:7"]}
    - {kind: duplicate, places: ["AGENTS.md:3", "AGENTS.md:12"]}
    - {kind: duplicate, places: ["AGENTS.md:17", "AGENTS.md:288", "AGENTS.md:404"]}
    - {kind: duplicate, places: ["AGENTS.md:320", "AGENTS.md:405"]}
    - {kind: duplicate, places: ["AGENTS.md:27", "AGENTS.md:36"]}
    - {kind: duplicate, places: ["AGENTS.md:135", "AGENTS.md:429"]}
    - {kind: duplicate, places: ["AGENTS.md:135", "AGENTS.md:433"]}
    - {kind: duplicate, places: ["AGENTS.md:133", "AGENTS.md:137"]}
    - {kind: duplicate, places: ["AGENTS.md:139", "AGENTS.md:428"]}
    - {kind: duplicate, places: ["AGENTS.md:156", "AGENTS.md:187"]}
    - {kind: duplicate, places: ["AGENTS.md:189", "AGENTS.md:260"]}
    - {kind: duplicate, places: ["AGENTS.md:188", "AGENTS.md:499"]}
    - {kind: duplicate, places: ["AGENTS.md:239", "AGENTS.md:285"]}
    - {kind: duplicate, places: ["AGENTS.md:314", "AGENTS.md:459"]}
    - {kind: duplicate, places: ["AGENTS.md:367", "AGENTS.md:387"]}
    - {kind: duplicate, places: ["AGENTS.md:367", "AGENTS.md:388"]}
    - {kind: duplicate, places: ["AGENTS.md:59", "AGENTS.md:367"]}
    - {kind: duplicate, places: ["AGENTS.md:58", "AGENTS.md:59"]}
    - {kind: duplicate, places: ["AGENTS.md:479", "AGENTS.md:484"]}
    - {kind: duplicate, places: ["AGENTS.md:205", "AGENTS.md:479", "AGENTS.md:484"]}
    - {kind: duplicate, places: ["AGENTS.md:258", "AGENTS.md:582"]}
    - {kind: duplicate, places: ["AGENTS.md:257", "AGENTS.md:571", "AGENTS.md:576"]}
    - {kind: duplicate, places: ["AGENTS.md:278", "AGENTS.md:574"]}
    - {kind: duplicate, places: ["AGENTS.md:560", "AGENTS.md:586"]}
    - {kind: duplicate, places: ["AGENTS.md:604", "AGENTS.md:611"]}
    - {kind: duplicate, places: ["AGENTS.md:608", "AGENTS.md:614"]}
    - {kind: duplicate, places: ["AGENTS.md:454", "AGENTS.md:613"]}
    - {kind: duplicate, places: ["AGENTS.md:359", "AGENTS.md:435"]}
    - {kind: duplicate, places: ["AGENTS.md:317", "AGENTS.md:554"]}
    - {kind: duplicate, places: ["AGENTS.md:263", "AGENTS.md:291", "AGENTS.md:292", "AGENTS.md:293"]}
    - {kind: duplicate, places: ["AGENTS.md:477", "AGENTS.md:507"]}
    - {kind: duplicate, places: ["AGENTS.md:472", "AGENTS.md:473"]}
    - {kind: duplicate, places: ["AGENTS.md:129", "AGENTS.md:354"]}
    - {kind: duplicate, places: ["AGENTS.md:23", "AGENTS.md:169"]}
    - {kind: duplicate, places: ["AGENTS.md:306", "AGENTS.md:406"]}
    - {kind: duplicate, places: ["AGENTS.md:218", "AGENTS.md:277"]}
    - {kind: duplicate, places: ["AGENTS.md:223", "AGENTS.md:283"]}
    - {kind: duplicate, places: ["AGENTS.md:222", "AGENTS.md:282"]}
    - {kind: conflict, places: ["AGENTS.md:343", "AGENTS.md:485"]}
    - {kind: conflict, places: ["AGENTS.md:135", "AGENTS.md:426"]}
    - {kind: conflict, places: ["AGENTS.md:278", "AGENTS.md:343", "AGENTS.md:479", "AGENTS.md:554"]}
    - {kind: conflict, places: ["AGENTS.md:571", "AGENTS.md:572", "AGENTS.md:573"]}
- repository: Freika/dawarich
  commit: "60734da428c414fc679b397867254ff865e08b01"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: drift, places: ["AGENTS.md:17", "CLAUDE.md:341"]}
    - {kind: drift, places: ["AGENTS.md:14", "CLAUDE.md:259", "CLAUDE.md:276"]}
    - {kind: drift, places: ["AGENTS.md:12", "CLAUDE.md:48"]}
    - {kind: duplicate, places: ["CLAUDE.md:40", "CLAUDE.md:47", "CLAUDE.md:284"]}
    - {kind: duplicate, places: ["CLAUDE.md:7", "CLAUDE.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:181", "CLAUDE.md:194"]}
    - {kind: duplicate, places: ["CLAUDE.md:183", "CLAUDE.md:195"]}
    - {kind: duplicate, places: ["CLAUDE.md:317", "CLAUDE.md:329", "CLAUDE.md:365"]}
    - {kind: duplicate, places: ["CLAUDE.md:330", "CLAUDE.md:336", "CLAUDE.md:365"]}
    - {kind: duplicate, places: ["CLAUDE.md:345", "CLAUDE.md:363"]}
    - {kind: duplicate, places: ["CLAUDE.md:349", "CLAUDE.md:367"]}
    - {kind: duplicate, places: ["CLAUDE.md:284", "CLAUDE.md:294", "CLAUDE.md:371"]}
    - {kind: duplicate, places: ["CLAUDE.md:452", "CLAUDE.md:489"]}
    - {kind: duplicate, places: ["CLAUDE.md:453", "CLAUDE.md:484"]}
    - {kind: duplicate, places: ["CLAUDE.md:406", "CLAUDE.md:431"]}
    - {kind: duplicate, places: ["CLAUDE.md:407", "CLAUDE.md:430"]}
    - {kind: duplicate, places: ["CLAUDE.md:28", "CLAUDE.md:206"]}
    - {kind: duplicate, places: ["CLAUDE.md:187", "CLAUDE.md:220"]}
    - {kind: duplicate, places: ["CLAUDE.md:101", "CLAUDE.md:241", "CLAUDE.md:247"]}
    - {kind: duplicate, places: ["CLAUDE.md:422", "CLAUDE.md:425"]}
- repository: meshtastic/Meshtastic-Android
  commit: "10d52c8e33b2a19baf901fa307c126caff3064ec"
  files:
    - .github/copilot-instructions.md
    - .github/instructions/android-source-set.instructions.md
    - .github/instructions/build-logic.instructions.md
    - .github/instructions/ci-workflows.instructions.md
    - .github/instructions/kmp-common.instructions.md
    - AGENTS.md
    - CLAUDE.md
    - GEMINI.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:29", "AGENTS.md:30"]}
    - {kind: duplicate, places: ["CLAUDE.md:27", "AGENTS.md:40"]}
    - {kind: duplicate, places: ["CLAUDE.md:21", "AGENTS.md:28"]}
    - {kind: duplicate, places: ["CLAUDE.md:31", "AGENTS.md:26"]}
    - {kind: duplicate, places: ["CLAUDE.md:12", "AGENTS.md:29"]}
    - {kind: duplicate, places: ["CLAUDE.md:17", "AGENTS.md:13", "AGENTS.md:25"]}
    - {kind: duplicate, places: ["CLAUDE.md:5", "AGENTS.md:46"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:3", ".github/copilot-instructions.md:21"]}
- repository: cognesy/instructor-php
  commit: "05e240cdd3349ee0b4fc7c7554e53a0c5c188a34"
  files:
    - AGENTS.md
    - packages/laravel/docs/agents.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:136", "AGENTS.md:254"]}
    - {kind: duplicate, places: ["AGENTS.md:138", "AGENTS.md:156", "AGENTS.md:256", "AGENTS.md:275"]}
    - {kind: duplicate, places: ["AGENTS.md:140", "AGENTS.md:258"]}
    - {kind: duplicate, places: ["AGENTS.md:142", "AGENTS.md:260"]}
    - {kind: duplicate, places: ["AGENTS.md:143", "AGENTS.md:261"]}
    - {kind: duplicate, places: ["AGENTS.md:144", "AGENTS.md:262"]}
    - {kind: duplicate, places: ["AGENTS.md:145", "AGENTS.md:263"]}
    - {kind: duplicate, places: ["AGENTS.md:151", "AGENTS.md:270"]}
    - {kind: duplicate, places: ["AGENTS.md:152", "AGENTS.md:271"]}
    - {kind: duplicate, places: ["AGENTS.md:153", "AGENTS.md:272"]}
    - {kind: duplicate, places: ["AGENTS.md:157", "AGENTS.md:276"]}
    - {kind: duplicate, places: ["AGENTS.md:158", "AGENTS.md:277"]}
    - {kind: duplicate, places: ["AGENTS.md:159", "AGENTS.md:278"]}
    - {kind: duplicate, places: ["AGENTS.md:172", "AGENTS.md:244"]}
    - {kind: duplicate, places: ["AGENTS.md:172", "AGENTS.md:248"]}
    - {kind: duplicate, places: ["AGENTS.md:119", "AGENTS.md:186", "AGENTS.md:227", "AGENTS.md:247"]}
    - {kind: duplicate, places: ["AGENTS.md:123", "AGENTS.md:199", "AGENTS.md:228"]}
    - {kind: duplicate, places: ["AGENTS.md:123", "AGENTS.md:206", "AGENTS.md:232"]}
    - {kind: duplicate, places: ["AGENTS.md:127", "AGENTS.md:238"]}
    - {kind: duplicate, places: ["AGENTS.md:127", "AGENTS.md:239"]}
    - {kind: duplicate, places: ["AGENTS.md:127", "AGENTS.md:240"]}
    - {kind: duplicate, places: ["AGENTS.md:230", "AGENTS.md:246"]}
    - {kind: duplicate, places: ["AGENTS.md:65", "AGENTS.md:78"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:39"]}
    - {kind: conflict, places: ["AGENTS.md:145", "AGENTS.md:158", "AGENTS.md:163", "AGENTS.md:263", "AGENTS.md:277"]}
    - {kind: conflict, places: ["AGENTS.md:116", "AGENTS.md:172"]}
- repository: videojs/v10
  commit: "c146e27f101e5221c0b376f6723174f4f5383dc0"
  files:
    - AGENTS.md
    - CLAUDE.md
    - packages/spf/src/AGENTS.md
    - packages/spf/src/CLAUDE.md
    - site/AGENTS.md
    - site/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:47", "packages/spf/src/AGENTS.md:27", "site/AGENTS.md:71"]}
    - {kind: duplicate, places: ["AGENTS.md:15", "site/AGENTS.md:17"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "packages/spf/src/AGENTS.md:16"]}
    - {kind: duplicate, places: ["site/AGENTS.md:38", "site/AGENTS.md:62"]}
    - {kind: duplicate, places: ["AGENTS.md:11", "packages/spf/src/AGENTS.md:3"]}
    - {kind: duplicate, places: ["AGENTS.md:71", "packages/spf/src/AGENTS.md:35"]}
    - {kind: duplicate, places: ["AGENTS.md:59", "site/AGENTS.md:46"]}
    - {kind: duplicate, places: ["site/AGENTS.md:13", "site/AGENTS.md:43"]}
- repository: BrighterCommand/Brighter
  commit: "4032a065b3d8f48106e115ebfa2cd8f7124ef1cd"
  files:
    - .github/copilot-instructions.md
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:12", "CLAUDE.md:25"]}
    - {kind: duplicate, places: ["CLAUDE.md:13", "CLAUDE.md:25"]}
- repository: microsoft/aspire
  commit: "59d405ff5a491bb191b1af881f2f657465521b3f"
  files:
    - .github/instructions/acquisition-tests.instructions.md
    - .github/instructions/client-readme.instructions.md
    - .github/instructions/components.instructions.md
    - .github/instructions/dashboard.instructions.md
    - .github/instructions/hosting-azure.instructions.md
    - .github/instructions/hosting-core.instructions.md
    - .github/instructions/hosting-readme.instructions.md
    - .github/instructions/quarantine.instructions.md
    - .github/instructions/temp-directory.instructions.md
    - .github/instructions/test-review-guidelines.instructions.md
    - .github/instructions/xmldoc.instructions.md
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:29", "AGENTS.md:344"]}
    - {kind: duplicate, places: ["AGENTS.md:34", "AGENTS.md:49", "AGENTS.md:370"]}
    - {kind: duplicate, places: ["AGENTS.md:201", "AGENTS.md:204"]}
    - {kind: duplicate, places: ["AGENTS.md:201", "AGENTS.md:368"]}
    - {kind: duplicate, places: ["AGENTS.md:308", "AGENTS.md:318"]}
    - {kind: duplicate, places: ["AGENTS.md:347", "AGENTS.md:369"]}
    - {kind: duplicate, places: ["AGENTS.md:86", "AGENTS.md:183"]}
    - {kind: duplicate, places: ["AGENTS.md:84", "AGENTS.md:165"]}
    - {kind: duplicate, places: ["AGENTS.md:383", "AGENTS.md:520"]}
    - {kind: duplicate, places: ["AGENTS.md:384", "AGENTS.md:523"]}
    - {kind: duplicate, places: ["AGENTS.md:354", "AGENTS.md:381"]}
    - {kind: duplicate, places: ["AGENTS.md:355", "AGENTS.md:462"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:31", ".github/instructions/xmldoc.instructions.md:43", ".github/instructions/xmldoc.instructions.md:551", ".github/instructions/xmldoc.instructions.md:579"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:33", ".github/instructions/xmldoc.instructions.md:583"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:34", ".github/instructions/xmldoc.instructions.md:589", ".github/instructions/xmldoc.instructions.md:590"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:26", ".github/instructions/xmldoc.instructions.md:42"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:204", ".github/instructions/xmldoc.instructions.md:529"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:63", ".github/instructions/xmldoc.instructions.md:473"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:55", ".github/instructions/xmldoc.instructions.md:492"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:56", ".github/instructions/xmldoc.instructions.md:66", ".github/instructions/xmldoc.instructions.md:115"]}
    - {kind: duplicate, places: [".github/instructions/xmldoc.instructions.md:57", ".github/instructions/xmldoc.instructions.md:129"]}
    - {kind: conflict, places: [".github/instructions/xmldoc.instructions.md:575", ".github/instructions/xmldoc.instructions.md:644", ".github/instructions/xmldoc.instructions.md:733"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:28", ".github/instructions/hosting-readme.instructions.md:253"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:27", ".github/instructions/hosting-readme.instructions.md:271"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:29", ".github/instructions/hosting-readme.instructions.md:272"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:89", ".github/instructions/hosting-readme.instructions.md:254", ".github/instructions/hosting-readme.instructions.md:274"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:90", ".github/instructions/hosting-readme.instructions.md:275"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:149", ".github/instructions/hosting-readme.instructions.md:277"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:150", ".github/instructions/hosting-readme.instructions.md:278"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:250", ".github/instructions/hosting-readme.instructions.md:251", ".github/instructions/hosting-readme.instructions.md:281"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:86", ".github/instructions/hosting-readme.instructions.md:91", ".github/instructions/hosting-readme.instructions.md:244"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:165", ".github/instructions/hosting-readme.instructions.md:279"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:255", ".github/instructions/hosting-readme.instructions.md:280", ".github/instructions/client-readme.instructions.md:410", ".github/instructions/client-readme.instructions.md:468"]}
    - {kind: duplicate, places: [".github/instructions/hosting-readme.instructions.md:242", ".github/instructions/hosting-readme.instructions.md:282"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:26", ".github/instructions/client-readme.instructions.md:456"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:163", ".github/instructions/client-readme.instructions.md:370", ".github/instructions/client-readme.instructions.md:402", ".github/instructions/client-readme.instructions.md:461"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:224", ".github/instructions/client-readme.instructions.md:408", ".github/instructions/client-readme.instructions.md:466"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:94", ".github/instructions/client-readme.instructions.md:207", ".github/instructions/client-readme.instructions.md:404", ".github/instructions/client-readme.instructions.md:470"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:56", ".github/instructions/client-readme.instructions.md:405", ".github/instructions/client-readme.instructions.md:458"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:90", ".github/instructions/client-readme.instructions.md:406", ".github/instructions/client-readme.instructions.md:460"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:201", ".github/instructions/client-readme.instructions.md:369", ".github/instructions/client-readme.instructions.md:403", ".github/instructions/client-readme.instructions.md:464"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:170", ".github/instructions/client-readme.instructions.md:436"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:206", ".github/instructions/client-readme.instructions.md:440"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:58", ".github/instructions/client-readme.instructions.md:432"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:35", ".github/instructions/client-readme.instructions.md:418"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:379", ".github/instructions/client-readme.instructions.md:462"]}
    - {kind: duplicate, places: [".github/instructions/client-readme.instructions.md:373", ".github/instructions/client-readme.instructions.md:469"]}
    - {kind: duplicate, places: [".github/instructions/test-review-guidelines.instructions.md:10", ".github/instructions/test-review-guidelines.instructions.md:24"]}
    - {kind: duplicate, places: [".github/instructions/test-review-guidelines.instructions.md:11", ".github/instructions/test-review-guidelines.instructions.md:25"]}
    - {kind: duplicate, places: [".github/instructions/test-review-guidelines.instructions.md:13", ".github/instructions/test-review-guidelines.instructions.md:26"]}
- repository: AlexGrek/carpaintr
  commit: "aab0ed9d6fde59dfe61ef67e1d617e23d527ffe2"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:357", "CLAUDE.md:491"]}
    - {kind: duplicate, places: ["CLAUDE.md:89", "CLAUDE.md:95"]}
    - {kind: duplicate, places: ["CLAUDE.md:28", "CLAUDE.md:302", "CLAUDE.md:577"]}
    - {kind: duplicate, places: ["CLAUDE.md:29", "CLAUDE.md:311"]}
    - {kind: duplicate, places: ["CLAUDE.md:30", "CLAUDE.md:169", "CLAUDE.md:184"]}
    - {kind: duplicate, places: ["CLAUDE.md:31", "CLAUDE.md:185"]}
    - {kind: duplicate, places: ["CLAUDE.md:186", "CLAUDE.md:215"]}
    - {kind: duplicate, places: ["CLAUDE.md:157", "CLAUDE.md:292"]}
    - {kind: duplicate, places: ["CLAUDE.md:238", "CLAUDE.md:334"]}
    - {kind: duplicate, places: ["CLAUDE.md:374", "CLAUDE.md:487"]}
    - {kind: duplicate, places: ["CLAUDE.md:68", "CLAUDE.md:102"]}
    - {kind: duplicate, places: ["CLAUDE.md:559", "CLAUDE.md:567"]}
    - {kind: conflict, places: ["CLAUDE.md:32", "CLAUDE.md:319"]}
    - {kind: conflict, places: ["CLAUDE.md:405", "CLAUDE.md:481"]}
- repository: remix-run/react-router
  commit: "cab1a69054aa7dfba08a81b6e4b4d13957c82a38"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:6", "AGENTS.md:46", "AGENTS.md:47", "AGENTS.md:48", "AGENTS.md:49"]}
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:57", "AGENTS.md:58", "AGENTS.md:59", "AGENTS.md:60"]}
    - {kind: duplicate, places: ["AGENTS.md:67", "AGENTS.md:122"]}
    - {kind: duplicate, places: ["AGENTS.md:27", "AGENTS.md:72"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:26"]}
    - {kind: duplicate, places: ["AGENTS.md:21", "AGENTS.md:27"]}
    - {kind: duplicate, places: ["AGENTS.md:67", "AGENTS.md:74"]}
    - {kind: duplicate, places: ["AGENTS.md:10", "AGENTS.md:113"]}
- repository: formbricks/formbricks
  commit: "b66c1dd978af618a0e402bd3343b456bed68594c"
  files:
    - AGENTS.md
    - CLAUDE.md
    - packages/cache/.cursor/rules/cache-package.md
    - packages/storage/.cursor/rules/storage-package.md
  labels:
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:8", "packages/cache/.cursor/rules/cache-package.md:363"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:9", "packages/cache/.cursor/rules/cache-package.md:70", "packages/cache/.cursor/rules/cache-package.md:158", "packages/cache/.cursor/rules/cache-package.md:364"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:10", "packages/cache/.cursor/rules/cache-package.md:83", "packages/cache/.cursor/rules/cache-package.md:164", "packages/cache/.cursor/rules/cache-package.md:365"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:11", "packages/cache/.cursor/rules/cache-package.md:371"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:7", "packages/cache/.cursor/rules/cache-package.md:337", "packages/cache/.cursor/rules/cache-package.md:370"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:335", "packages/cache/.cursor/rules/cache-package.md:359"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:167", "packages/cache/.cursor/rules/cache-package.md:176", "packages/cache/.cursor/rules/cache-package.md:366"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:282", "packages/cache/.cursor/rules/cache-package.md:372"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:280", "packages/cache/.cursor/rules/cache-package.md:369"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:90", "packages/cache/.cursor/rules/cache-package.md:367"]}
    - {kind: duplicate, places: ["packages/cache/.cursor/rules/cache-package.md:358", "packages/cache/.cursor/rules/cache-package.md:368"]}
    - {kind: conflict, places: ["packages/cache/.cursor/rules/cache-package.md:255", "packages/cache/.cursor/rules/cache-package.md:367"]}
    - {kind: duplicate, places: ["packages/storage/.cursor/rules/storage-package.md:62", "packages/storage/.cursor/rules/storage-package.md:190", "packages/storage/.cursor/rules/storage-package.md:292"]}
    - {kind: duplicate, places: ["packages/storage/.cursor/rules/storage-package.md:67", "packages/storage/.cursor/rules/storage-package.md:293"]}
    - {kind: duplicate, places: ["packages/storage/.cursor/rules/storage-package.md:10", "packages/storage/.cursor/rules/storage-package.md:239"]}
    - {kind: duplicate, places: ["packages/storage/.cursor/rules/storage-package.md:13", "packages/storage/.cursor/rules/storage-package.md:206"]}
    - {kind: duplicate, places: ["packages/storage/.cursor/rules/storage-package.md:12", "packages/storage/.cursor/rules/storage-package.md:264"]}
    - {kind: duplicate, places: ["packages/storage/.cursor/rules/storage-package.md:5", "packages/storage/.cursor/rules/storage-package.md:313"]}
    - {kind: duplicate, places: ["packages/storage/.cursor/rules/storage-package.md:160", "packages/storage/.cursor/rules/storage-package.md:196"]}
    - {kind: conflict, places: ["packages/storage/.cursor/rules/storage-package.md:150", "packages/storage/.cursor/rules/storage-package.md:195"]}
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:199"]}
- repository: openai/openai-agents-js
  commit: "6d0c61a5f62a5ed8142996a25b33446c810f84b3"
  files:
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:65", "AGENTS.md:67", "AGENTS.md:124"]}
    - {kind: duplicate, places: ["AGENTS.md:67", "AGENTS.md:125", "AGENTS.md:171"]}
    - {kind: duplicate, places: ["AGENTS.md:64", "AGENTS.md:124"]}
    - {kind: duplicate, places: ["AGENTS.md:77", "AGENTS.md:83", "AGENTS.md:182"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:189", "AGENTS.md:198", "AGENTS.md:260"]}
    - {kind: duplicate, places: ["AGENTS.md:55", "AGENTS.md:192"]}
    - {kind: duplicate, places: ["AGENTS.md:35", "AGENTS.md:262"]}
    - {kind: duplicate, places: ["AGENTS.md:187", "AGENTS.md:200"]}
    - {kind: duplicate, places: ["AGENTS.md:188", "AGENTS.md:210"]}
    - {kind: duplicate, places: ["AGENTS.md:190", "AGENTS.md:309", "AGENTS.md:353"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "AGENTS.md:51"]}
    - {kind: duplicate, places: ["AGENTS.md:127", "AGENTS.md:270"]}
    - {kind: duplicate, places: ["AGENTS.md:128", "AGENTS.md:256", "AGENTS.md:291"]}
    - {kind: duplicate, places: ["AGENTS.md:293", "AGENTS.md:298"]}
    - {kind: duplicate, places: ["AGENTS.md:43", "AGENTS.md:338"]}
    - {kind: duplicate, places: ["AGENTS.md:45", "AGENTS.md:103"]}
    - {kind: duplicate, places: ["AGENTS.md:95", "AGENTS.md:341"]}
    - {kind: duplicate, places: ["AGENTS.md:124", "AGENTS.md:276"]}
- repository: Screenly/Anthias
  commit: "ba28647710edbf91c64b73e973d2ec0d5b5c5345"
  files:
    - .cursor/rules/css.mdc
    - .cursor/rules/general.mdc
    - .cursor/rules/python.mdc
    - .cursor/rules/qt.mdc
    - .cursor/rules/react.mdc
    - .cursor/rules/redux.mdc
    - .cursor/rules/typescript.mdc
    - CLAUDE.md
    - website/CLAUDE.md
  labels:
    - {kind: duplicate, places: [".cursor/rules/general.mdc:8", ".cursor/rules/python.mdc:7"]}
    - {kind: duplicate, places: [".cursor/rules/general.mdc:37", ".cursor/rules/css.mdc:7"]}
    - {kind: duplicate, places: [".cursor/rules/redux.mdc:8", ".cursor/rules/react.mdc:15"]}
    - {kind: duplicate, places: ["website/CLAUDE.md:10", "website/CLAUDE.md:29"]}
    - {kind: conflict, places: [".cursor/rules/general.mdc:16", ".cursor/rules/typescript.mdc:6"]}
    - {kind: drift, places: ["CLAUDE.md:147", ".cursor/rules/typescript.mdc:6", ".cursor/rules/redux.mdc:8", ".cursor/rules/react.mdc:8"]}
    - {kind: drift, places: ["CLAUDE.md:147", ".cursor/rules/general.mdc:16", ".cursor/rules/general.mdc:17"]}
    - {kind: drift, places: ["CLAUDE.md:23", ".cursor/rules/general.mdc:12", ".cursor/rules/general.mdc:14", ".cursor/rules/general.mdc:32"]}
    - {kind: drift, places: ["CLAUDE.md:28", ".cursor/rules/qt.mdc:7"]}
    - {kind: drift, places: ["CLAUDE.md:58", "CLAUDE.md:70", ".cursor/rules/general.mdc:45"]}
    - {kind: drift, places: ["CLAUDE.md:85", ".cursor/rules/general.mdc:41"]}
- repository: BloopAI/vibe-kanban
  commit: "4deb7eca8f381f7cbc1f9d15515a9ab8f8009053"
  files:
    - AGENTS.md
    - crates/remote/AGENTS.md
    - docs/AGENTS.md
    - packages/local-web/AGENTS.md
  labels:
    - {kind: conflict, places: ["AGENTS.md:26", "crates/remote/AGENTS.md:154"]}
    - {kind: conflict, places: ["crates/remote/AGENTS.md:110", "crates/remote/AGENTS.md:157", "AGENTS.md:25"]}
    - {kind: duplicate, places: ["AGENTS.md:8", "AGENTS.md:23", "AGENTS.md:26"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:35"]}
    - {kind: duplicate, places: ["AGENTS.md:25", "crates/remote/AGENTS.md:157"]}
    - {kind: duplicate, places: ["crates/remote/AGENTS.md:129", "crates/remote/AGENTS.md:138", "AGENTS.md:37"]}
    - {kind: duplicate, places: ["AGENTS.md:34", "AGENTS.md:51"]}
    - {kind: duplicate, places: ["crates/remote/AGENTS.md:42", "crates/remote/AGENTS.md:176"]}
    - {kind: duplicate, places: ["crates/remote/AGENTS.md:68", "crates/remote/AGENTS.md:73", "crates/remote/AGENTS.md:89"]}
    - {kind: duplicate, places: ["crates/remote/AGENTS.md:69", "crates/remote/AGENTS.md:82"]}
    - {kind: duplicate, places: ["crates/remote/AGENTS.md:122", "crates/remote/AGENTS.md:177"]}
    - {kind: duplicate, places: ["crates/remote/AGENTS.md:13", "crates/remote/AGENTS.md:121", "crates/remote/AGENTS.md:178"]}
    - {kind: duplicate, places: ["crates/remote/AGENTS.md:142", "crates/remote/AGENTS.md:150"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:7", "docs/AGENTS.md:58"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:55", "docs/AGENTS.md:375"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:51", "docs/AGENTS.md:379"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:57", "docs/AGENTS.md:392"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:47", "docs/AGENTS.md:405"]}
- repository: langchain-ai/deepagents
  commit: "23b83ad50f63d241d0069a3dc426d43b211adf2e"
  files:
    - AGENTS.md
    - libs/code/AGENTS.md
    - libs/evals/AGENTS.md
    - libs/partners/AGENTS.md
  labels:
    - {kind: duplicate, places: ["libs/evals/AGENTS.md:93", "libs/evals/AGENTS.md:158"]}
    - {kind: duplicate, places: ["libs/code/AGENTS.md:26", "libs/code/AGENTS.md:31"]}
    - {kind: duplicate, places: ["libs/code/AGENTS.md:96", "libs/code/AGENTS.md:98", "libs/code/AGENTS.md:103"]}
    - {kind: duplicate, places: ["libs/code/AGENTS.md:155", "libs/code/AGENTS.md:168"]}
    - {kind: duplicate, places: ["libs/evals/AGENTS.md:4", "libs/evals/AGENTS.md:192"]}
- repository: marimo-team/marimo
  commit: "3955fdf90363be561e94fb0052dae4cee58a6a61"
  files:
    - .github/copilot-instructions.md
    - AGENTS.md
    - CLAUDE.md
    - docs/_static/CLAUDE.md
    - docs/guides/editor_features/agents.md
    - frontend/AGENTS.md
    - marimo/AGENTS.md
    - packages/llm-info/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:35", "marimo/AGENTS.md:8"]}
    - {kind: duplicate, places: ["AGENTS.md:36", "marimo/AGENTS.md:9"]}
    - {kind: duplicate, places: ["AGENTS.md:37", "marimo/AGENTS.md:10"]}
    - {kind: duplicate, places: ["frontend/AGENTS.md:55", "marimo/AGENTS.md:29"]}
    - {kind: duplicate, places: ["frontend/AGENTS.md:32", "marimo/AGENTS.md:14"]}
    - {kind: duplicate, places: ["docs/_static/CLAUDE.md:20", "docs/_static/CLAUDE.md:43"]}
    - {kind: duplicate, places: ["docs/_static/CLAUDE.md:21", "docs/_static/CLAUDE.md:32"]}
    - {kind: duplicate, places: ["docs/_static/CLAUDE.md:23", "docs/_static/CLAUDE.md:34"]}
    - {kind: duplicate, places: ["docs/_static/CLAUDE.md:22", "docs/_static/CLAUDE.md:33", "docs/_static/CLAUDE.md:87"]}
    - {kind: duplicate, places: ["docs/_static/CLAUDE.md:24", "docs/_static/CLAUDE.md:44"]}
    - {kind: duplicate, places: ["docs/_static/CLAUDE.md:36", "docs/_static/CLAUDE.md:80"]}
    - {kind: duplicate, places: ["docs/_static/CLAUDE.md:45", "docs/_static/CLAUDE.md:70"]}
    - {kind: duplicate, places: ["docs/_static/CLAUDE.md:46", "docs/_static/CLAUDE.md:71", "docs/_static/CLAUDE.md:88"]}
    - {kind: conflict, places: ["docs/_static/CLAUDE.md:47", "docs/_static/CLAUDE.md:302"]}
- repository: browser-use/browser-use
  commit: "85ddbfedf609166b2d2c76c3d80506649fee82a9"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:44", "CLAUDE.md:70"]}
    - {kind: duplicate, places: ["CLAUDE.md:49", "CLAUDE.md:71"]}
    - {kind: duplicate, places: ["CLAUDE.md:30", "CLAUDE.md:75"]}
    - {kind: duplicate, places: ["CLAUDE.md:67", "CLAUDE.md:128", "CLAUDE.md:129"]}
    - {kind: duplicate, places: ["AGENTS.md:343", "AGENTS.md:382"]}
    - {kind: duplicate, places: ["AGENTS.md:374", "AGENTS.md:413"]}
    - {kind: duplicate, places: ["AGENTS.md:378", "AGENTS.md:417"]}
    - {kind: duplicate, places: ["AGENTS.md:27", "AGENTS.md:39", "AGENTS.md:64", "AGENTS.md:510"]}
    - {kind: duplicate, places: ["AGENTS.md:792", "AGENTS.md:840"]}
    - {kind: duplicate, places: ["AGENTS.md:793", "AGENTS.md:841"]}
    - {kind: duplicate, places: ["AGENTS.md:177", "AGENTS.md:219"]}
    - {kind: duplicate, places: ["AGENTS.md:589", "AGENTS.md:679"]}
    - {kind: duplicate, places: ["AGENTS.md:590", "AGENTS.md:683"]}
    - {kind: duplicate, places: ["AGENTS.md:591", "AGENTS.md:687"]}
    - {kind: duplicate, places: ["AGENTS.md:708", "AGENTS.md:732"]}
    - {kind: duplicate, places: ["AGENTS.md:709", "AGENTS.md:733"]}
    - {kind: conflict, places: ["AGENTS.md:8", "AGENTS.md:46"]}
    - {kind: conflict, places: ["AGENTS.md:6", "AGENTS.md:983"]}
- repository: sanity-io/sdk
  commit: "badea4c78131966a580a8c088c2b9d3c2ad019a1"
  files:
    - .claude/rules/core-package-conventions.md
    - .claude/rules/fallow.md
    - .claude/rules/monorepo-guidelines.md
    - .claude/rules/react-package-conventions.md
    - .claude/rules/request-tag-conventions.md
    - .cursor/rules/core-package-conventions.mdc
    - .cursor/rules/fallow.mdc
    - .cursor/rules/general-monorepo-guidelines.mdc
    - .cursor/rules/react-package-conventions.mdc
    - .cursor/rules/request-tag-conventions.mdc
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:32", ".claude/rules/fallow.md:11"]}
    - {kind: duplicate, places: ["AGENTS.md:30", ".claude/rules/fallow.md:11"]}
    - {kind: duplicate, places: ["AGENTS.md:38", ".claude/rules/fallow.md:17"]}
    - {kind: duplicate, places: ["AGENTS.md:7", ".claude/rules/monorepo-guidelines.md:9"]}
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:49"]}
- repository: prowler-cloud/prowler
  commit: "3e000faa3109230b748e4418a13c11c9e59f5cfb"
  files:
    - AGENTS.md
    - api/AGENTS.md
    - docs/AGENTS.md
    - mcp_server/AGENTS.md
    - prowler/AGENTS.md
    - ui/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:60", "ui/AGENTS.md:21", "api/AGENTS.md:15", "prowler/AGENTS.md:12", "mcp_server/AGENTS.md:7"]}
    - {kind: duplicate, places: ["AGENTS.md:64", "AGENTS.md:80", "AGENTS.md:117", "AGENTS.md:130", "ui/AGENTS.md:25", "ui/AGENTS.md:31", "ui/AGENTS.md:42", "ui/AGENTS.md:45", "api/AGENTS.md:19", "api/AGENTS.md:25", "api/AGENTS.md:41", "api/AGENTS.md:45", "prowler/AGENTS.md:16", "prowler/AGENTS.md:21", "prowler/AGENTS.md:27", "prowler/AGENTS.md:30", "mcp_server/AGENTS.md:11", "mcp_server/AGENTS.md:13", "mcp_server/AGENTS.md:15", "mcp_server/AGENTS.md:16"]}
    - {kind: duplicate, places: ["AGENTS.md:78", "AGENTS.md:87", "ui/AGENTS.md:30", "ui/AGENTS.md:33", "api/AGENTS.md:24", "api/AGENTS.md:29", "mcp_server/AGENTS.md:12", "mcp_server/AGENTS.md:14"]}
    - {kind: duplicate, places: ["AGENTS.md:54", "ui/AGENTS.md:17"]}
    - {kind: duplicate, places: ["AGENTS.md:20", "ui/AGENTS.md:10"]}
    - {kind: duplicate, places: ["AGENTS.md:25", "ui/AGENTS.md:11"]}
    - {kind: duplicate, places: ["AGENTS.md:24", "api/AGENTS.md:10"]}
    - {kind: duplicate, places: ["AGENTS.md:52", "api/AGENTS.md:8"]}
    - {kind: duplicate, places: ["AGENTS.md:45", "prowler/AGENTS.md:5"]}
    - {kind: duplicate, places: ["AGENTS.md:43", "prowler/AGENTS.md:7"]}
    - {kind: duplicate, places: ["ui/AGENTS.md:197", "ui/AGENTS.md:208"]}
    - {kind: duplicate, places: ["ui/AGENTS.md:100", "ui/AGENTS.md:113", "ui/AGENTS.md:207"]}
    - {kind: duplicate, places: ["ui/AGENTS.md:89", "ui/AGENTS.md:110", "ui/AGENTS.md:111", "ui/AGENTS.md:112"]}
    - {kind: conflict, places: ["ui/AGENTS.md:89", "ui/AGENTS.md:101"]}
    - {kind: duplicate, places: ["api/AGENTS.md:85", "api/AGENTS.md:86", "api/AGENTS.md:87", "api/AGENTS.md:156", "api/AGENTS.md:157", "api/AGENTS.md:158"]}
    - {kind: duplicate, places: ["api/AGENTS.md:68", "api/AGENTS.md:146"]}
    - {kind: duplicate, places: ["prowler/AGENTS.md:80", "prowler/AGENTS.md:152"]}
    - {kind: duplicate, places: ["mcp_server/AGENTS.md:35", "mcp_server/AGENTS.md:113"]}
    - {kind: conflict, places: ["AGENTS.md:175", "prowler/AGENTS.md:116"]}
    - {kind: conflict, places: ["AGENTS.md:180", "prowler/AGENTS.md:128", "prowler/AGENTS.md:149"]}
    - {kind: conflict, places: ["docs/AGENTS.md:19", "docs/AGENTS.md:147"]}
    - {kind: conflict, places: ["docs/AGENTS.md:179", "docs/AGENTS.md:605"]}
    - {kind: conflict, places: ["docs/AGENTS.md:512", "docs/AGENTS.md:545"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:161", "docs/AGENTS.md:474"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:520", "docs/AGENTS.md:536"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:132", "docs/AGENTS.md:141"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:446", "docs/AGENTS.md:484"]}
- repository: humanlayer/humanlayer
  commit: "99abe673498cf8bdcd5f989aebe9406a27185b3b"
  files:
    - .github/workflows/CLAUDE.md
    - CLAUDE.md
    - apps/daemon/CLAUDE.md
    - apps/react/CLAUDE.md
    - hld/CLAUDE.md
    - humanlayer-wui/CLAUDE.md
    - packages/contracts/CLAUDE.md
    - packages/database/CLAUDE.md
    - scripts/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["apps/daemon/CLAUDE.md:2", "apps/react/CLAUDE.md:2", "packages/contracts/CLAUDE.md:2", "packages/database/CLAUDE.md:2", "scripts/CLAUDE.md:2"]}
    - {kind: duplicate, places: ["apps/daemon/CLAUDE.md:5", "apps/daemon/CLAUDE.md:23"]}
    - {kind: duplicate, places: ["apps/react/CLAUDE.md:5", "apps/react/CLAUDE.md:23"]}
    - {kind: duplicate, places: ["packages/contracts/CLAUDE.md:5", "packages/contracts/CLAUDE.md:23"]}
    - {kind: duplicate, places: ["packages/database/CLAUDE.md:5", "packages/database/CLAUDE.md:23"]}
    - {kind: duplicate, places: ["scripts/CLAUDE.md:5", "scripts/CLAUDE.md:23"]}
    - {kind: duplicate, places: ["hld/CLAUDE.md:8", "humanlayer-wui/CLAUDE.md:7"]}
    - {kind: duplicate, places: ["humanlayer-wui/CLAUDE.md:45", "humanlayer-wui/CLAUDE.md:46"]}
    - {kind: duplicate, places: ["humanlayer-wui/CLAUDE.md:36", "humanlayer-wui/CLAUDE.md:37"]}
    - {kind: duplicate, places: ["humanlayer-wui/CLAUDE.md:24", "humanlayer-wui/CLAUDE.md:30"]}
- repository: pydantic/pydantic-ai
  commit: "4fda38988f2939fa6ea9cdefcf120693e10ef491"
  files:
    - .github/workflows/AGENTS.md
    - AGENTS.md
    - docs/.cursor/rules.mdc
    - docs/AGENTS.md
    - docs/realtime/AGENTS.md
    - docs/realtime/gemini.md
    - pydantic_ai_slim/pydantic_ai/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/capabilities/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/durable_exec/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/models/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/native_tools/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/profiles/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/providers/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/realtime/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/toolsets/AGENTS.md
    - pydantic_ai_slim/pydantic_ai/ui/AGENTS.md
    - tests/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:56", "AGENTS.md:63"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:18", "docs/AGENTS.md:32"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:40", "docs/AGENTS.md:57"]}
    - {kind: duplicate, places: ["pydantic_ai_slim/pydantic_ai/AGENTS.md:14", "pydantic_ai_slim/pydantic_ai/AGENTS.md:18", "pydantic_ai_slim/pydantic_ai/providers/AGENTS.md:9"]}
    - {kind: duplicate, places: ["pydantic_ai_slim/pydantic_ai/AGENTS.md:10", "pydantic_ai_slim/pydantic_ai/profiles/AGENTS.md:7", "pydantic_ai_slim/pydantic_ai/realtime/AGENTS.md:34"]}
    - {kind: duplicate, places: ["pydantic_ai_slim/pydantic_ai/AGENTS.md:20", "pydantic_ai_slim/pydantic_ai/toolsets/AGENTS.md:5"]}
    - {kind: duplicate, places: ["pydantic_ai_slim/pydantic_ai/AGENTS.md:43", "pydantic_ai_slim/pydantic_ai/providers/AGENTS.md:7", "pydantic_ai_slim/pydantic_ai/models/AGENTS.md:31"]}
    - {kind: duplicate, places: ["pydantic_ai_slim/pydantic_ai/AGENTS.md:12", "pydantic_ai_slim/pydantic_ai/profiles/AGENTS.md:5"]}
    - {kind: duplicate, places: ["AGENTS.md:66", "pydantic_ai_slim/pydantic_ai/AGENTS.md:27"]}
    - {kind: duplicate, places: ["docs/realtime/AGENTS.md:33", "pydantic_ai_slim/pydantic_ai/realtime/AGENTS.md:55"]}
    - {kind: duplicate, places: ["pydantic_ai_slim/pydantic_ai/realtime/AGENTS.md:51", "tests/AGENTS.md:138"]}
    - {kind: duplicate, places: ["pydantic_ai_slim/pydantic_ai/realtime/AGENTS.md:36", "tests/AGENTS.md:257"]}
    - {kind: duplicate, places: ["tests/AGENTS.md:5", "tests/AGENTS.md:251", "pydantic_ai_slim/pydantic_ai/toolsets/AGENTS.md:9"]}
    - {kind: duplicate, places: ["AGENTS.md:67", "tests/AGENTS.md:5"]}
    - {kind: duplicate, places: ["tests/AGENTS.md:66", "tests/AGENTS.md:147", "tests/AGENTS.md:155"]}
    - {kind: duplicate, places: ["tests/AGENTS.md:171", "tests/AGENTS.md:172"]}
    - {kind: story, places: [".github/workflows/AGENTS.md:73"]}
- repository: dyoshikawa/rulesync
  commit: "cfebcd751ddadb07fbcb6f657a8200e5803b4d1b"
  files:
    - .claude/rules/coding-guidelines.md
    - .github/copilot-instructions.md
    - .github/instructions/coding-guidelines.instructions.md
    - .github/instructions/feature-change-guidelines.instructions.md
    - .github/instructions/github-actions-security.instructions.md
    - .github/instructions/testing-guidelines.instructions.md
  labels:
    - {kind: duplicate, places: [".github/copilot-instructions.md:38", ".github/instructions/feature-change-guidelines.instructions.md:11"]}
