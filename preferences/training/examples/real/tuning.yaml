- repository: AleksandrMalinin/chinotto
  commit: "ebf17260e328435b316786ffd970f080a8697fa2"
  files:
    - AGENTS.md
    - .cursor/rules/architecture.mdc
    - .cursor/rules/code-editing.mdc
    - .cursor/rules/collaboration.mdc
    - .cursor/rules/commit-messages.mdc
    - .cursor/rules/documentation.mdc
    - .cursor/rules/engineering.mdc
    - .cursor/rules/product.mdc
    - .cursor/rules/release-versions.mdc
    - .cursor/rules/testing.mdc
    - .cursor/rules/web-search.mdc
  labels:
    - {kind: duplicate, places: [".cursor/rules/architecture.mdc:15", ".cursor/rules/architecture.mdc:16", ".cursor/rules/architecture.mdc:17", ".cursor/rules/code-editing.mdc:9"]}
    - {kind: duplicate, places: [".cursor/rules/architecture.mdc:20", ".cursor/rules/code-editing.mdc:10"]}
    - {kind: duplicate, places: [".cursor/rules/code-editing.mdc:12", ".cursor/rules/documentation.mdc:8"]}
    - {kind: duplicate, places: [".cursor/rules/documentation.mdc:10", ".cursor/rules/release-versions.mdc:8"]}
    - {kind: duplicate, places: [".cursor/rules/architecture.mdc:22", ".cursor/rules/documentation.mdc:9"]}
    - {kind: duplicate, places: [".cursor/rules/collaboration.mdc:9", ".cursor/rules/engineering.mdc:9"]}
    - {kind: duplicate, places: [".cursor/rules/commit-messages.mdc:16", ".cursor/rules/engineering.mdc:11", ".cursor/rules/code-editing.mdc:11"]}
    - {kind: duplicate, places: [".cursor/rules/commit-messages.mdc:9", ".cursor/rules/commit-messages.mdc:24", ".cursor/rules/engineering.mdc:11"]}
    - {kind: duplicate, places: [".cursor/rules/engineering.mdc:14", ".cursor/rules/product.mdc:17"]}
    - {kind: duplicate, places: [".cursor/rules/web-search.mdc:9", ".cursor/rules/web-search.mdc:14"]}
    - {kind: duplicate, places: [".cursor/rules/web-search.mdc:8", ".cursor/rules/web-search.mdc:11"]}
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:45", "AGENTS.md:106"]}
    - {kind: duplicate, places: ["AGENTS.md:37", "AGENTS.md:45", "AGENTS.md:70"]}
    - {kind: duplicate, places: ["AGENTS.md:44", "AGENTS.md:70"]}
    - {kind: duplicate, places: ["AGENTS.md:47", "AGENTS.md:66"]}
    - {kind: duplicate, places: ["AGENTS.md:36", "AGENTS.md:58", "AGENTS.md:89"]}
    - {kind: duplicate, places: ["AGENTS.md:49", "AGENTS.md:50"]}
    - {kind: duplicate, places: ["AGENTS.md:25", "AGENTS.md:67"]}
    - {kind: duplicate, places: ["AGENTS.md:68", "AGENTS.md:94"]}
    - {kind: duplicate, places: ["AGENTS.md:78", "AGENTS.md:100"]}
    - {kind: duplicate, places: ["AGENTS.md:21", "AGENTS.md:22", "AGENTS.md:23", "AGENTS.md:69"]}
    - {kind: duplicate, places: ["AGENTS.md:24", "AGENTS.md:69"]}
    - {kind: duplicate, places: ["AGENTS.md:27", "AGENTS.md:46"]}
    - {kind: duplicate, places: ["AGENTS.md:36", "AGENTS.md:57"]}
    - {kind: duplicate, places: ["AGENTS.md:69", "AGENTS.md:99"]}
- repository: wled/WLED
  commit: "6d16dc22e440c848da2f97360a5e27a6457b9640"
  files:
    - AGENTS.md
    - .github/copilot-instructions.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:174", "AGENTS.md:250"]}
    - {kind: duplicate, places: ["AGENTS.md:90", "AGENTS.md:272"]}
    - {kind: duplicate, places: ["AGENTS.md:180", "AGENTS.md:207", "AGENTS.md:210"]}
    - {kind: duplicate, places: ["AGENTS.md:212", "AGENTS.md:216", "AGENTS.md:222"]}
    - {kind: duplicate, places: ["AGENTS.md:140", "AGENTS.md:256"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:69", ".github/copilot-instructions.md:108"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:23", ".github/copilot-instructions.md:31"]}
    - {kind: drift, places: ["AGENTS.md:20", "AGENTS.md:21", ".github/copilot-instructions.md:26"]}
- repository: Alexgub84/chillist-be
  commit: "76dd7b58b9094cbd3cf19a46552e72a94d5436ca"
  files:
    - CLAUDE.md
    - .cursor/rules/new-external-service.mdc
    - .cursor/rules/plan-mode.mdc
    - .cursor/rules/production-logs.mdc
    - .cursor/rules/review.mdc
    - .cursor/rules/workflow.mdc
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:19", "CLAUDE.md:60"]}
    - {kind: duplicate, places: ["CLAUDE.md:21", "CLAUDE.md:62"]}
    - {kind: duplicate, places: ["CLAUDE.md:22", "CLAUDE.md:63"]}
    - {kind: duplicate, places: ["CLAUDE.md:23", "CLAUDE.md:64"]}
    - {kind: duplicate, places: ["CLAUDE.md:24", "CLAUDE.md:65"]}
    - {kind: duplicate, places: ["CLAUDE.md:25", "CLAUDE.md:66"]}
    - {kind: duplicate, places: ["CLAUDE.md:27", "CLAUDE.md:29", "CLAUDE.md:69"]}
    - {kind: duplicate, places: ["CLAUDE.md:91", "CLAUDE.md:139"]}
    - {kind: duplicate, places: ["CLAUDE.md:92", "CLAUDE.md:140", "CLAUDE.md:141"]}
    - {kind: duplicate, places: ["CLAUDE.md:140", "CLAUDE.md:142"]}
    - {kind: duplicate, places: ["CLAUDE.md:54", "CLAUDE.md:106", "CLAUDE.md:109"]}
    - {kind: duplicate, places: ["CLAUDE.md:118", "CLAUDE.md:221"]}
    - {kind: duplicate, places: ["CLAUDE.md:120", "CLAUDE.md:219"]}
    - {kind: duplicate, places: ["CLAUDE.md:124", "CLAUDE.md:216"]}
    - {kind: duplicate, places: ["CLAUDE.md:116", "CLAUDE.md:131"]}
    - {kind: duplicate, places: ["CLAUDE.md:157", "CLAUDE.md:158"]}
    - {kind: duplicate, places: ["CLAUDE.md:45", "CLAUDE.md:46", "CLAUDE.md:40"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:18", ".cursor/rules/workflow.mdc:20"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:20", ".cursor/rules/workflow.mdc:22"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:21", ".cursor/rules/workflow.mdc:23"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:22", ".cursor/rules/workflow.mdc:24"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:23", ".cursor/rules/workflow.mdc:25"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:24", ".cursor/rules/workflow.mdc:26"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:27", ".cursor/rules/plan-mode.mdc:29", ".cursor/rules/workflow.mdc:28", ".cursor/rules/workflow.mdc:30"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:61", ".cursor/rules/review.mdc:18"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:62", ".cursor/rules/review.mdc:19", ".cursor/rules/review.mdc:20"]}
    - {kind: duplicate, places: [".cursor/rules/review.mdc:19", ".cursor/rules/review.mdc:21"]}
    - {kind: duplicate, places: [".cursor/rules/plan-mode.mdc:8", ".cursor/rules/plan-mode.mdc:87"]}
    - {kind: duplicate, places: [".cursor/rules/workflow.mdc:46", ".cursor/rules/workflow.mdc:66"]}
    - {kind: duplicate, places: [".cursor/rules/workflow.mdc:48", ".cursor/rules/workflow.mdc:64"]}
    - {kind: duplicate, places: [".cursor/rules/workflow.mdc:52", ".cursor/rules/workflow.mdc:61"]}
    - {kind: duplicate, places: [".cursor/rules/new-external-service.mdc:15", ".cursor/rules/new-external-service.mdc:16"]}
- repository: reown-com/appkit-react-native
  commit: "8e991af75bdf6940ec2eccce8402f29171e24788"
  files:
    - AGENTS.md
    - CLAUDE.md
    - .cursor/rules/appkit-react-native.mdc
  labels:
    - {kind: duplicate, places: [".cursor/rules/appkit-react-native.mdc:21", ".cursor/rules/appkit-react-native.mdc:47"]}
    - {kind: duplicate, places: [".cursor/rules/appkit-react-native.mdc:64", ".cursor/rules/appkit-react-native.mdc:83"]}
    - {kind: duplicate, places: [".cursor/rules/appkit-react-native.mdc:15", ".cursor/rules/appkit-react-native.mdc:119"]}
    - {kind: duplicate, places: ["AGENTS.md:39", "AGENTS.md:272"]}
    - {kind: duplicate, places: ["AGENTS.md:49", "AGENTS.md:270"]}
    - {kind: duplicate, places: ["AGENTS.md:57", "AGENTS.md:271"]}
    - {kind: duplicate, places: ["AGENTS.md:42", "AGENTS.md:176"]}
    - {kind: duplicate, places: ["AGENTS.md:170", "AGENTS.md:240"]}
    - {kind: duplicate, places: ["AGENTS.md:250", "AGENTS.md:328"]}
- repository: jacob-bd/notebooklm-mcp-cli
  commit: "8c8a14bb243549fbf2ca139a10ae36c55a0ee945"
  files:
    - CLAUDE.md
    - AGENTS.md
    - GEMINI.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:162", "CLAUDE.md:189"]}
    - {kind: duplicate, places: ["CLAUDE.md:168", "CLAUDE.md:190"]}
    - {kind: duplicate, places: ["CLAUDE.md:166", "CLAUDE.md:191"]}
    - {kind: duplicate, places: ["CLAUDE.md:176", "CLAUDE.md:193"]}
    - {kind: duplicate, places: ["CLAUDE.md:177", "CLAUDE.md:194"]}
    - {kind: duplicate, places: ["CLAUDE.md:186", "CLAUDE.md:195"]}
    - {kind: duplicate, places: ["AGENTS.md:148", "AGENTS.md:175"]}
    - {kind: duplicate, places: ["AGENTS.md:154", "AGENTS.md:176"]}
    - {kind: duplicate, places: ["AGENTS.md:152", "AGENTS.md:177"]}
    - {kind: duplicate, places: ["AGENTS.md:162", "AGENTS.md:179"]}
    - {kind: duplicate, places: ["AGENTS.md:163", "AGENTS.md:180"]}
    - {kind: duplicate, places: ["AGENTS.md:172", "AGENTS.md:181"]}
    - {kind: duplicate, places: ["CLAUDE.md:99", "CLAUDE.md:205"]}
    - {kind: duplicate, places: ["AGENTS.md:86", "AGENTS.md:191"]}
    - {kind: duplicate, places: ["CLAUDE.md:43", "CLAUDE.md:77", "CLAUDE.md:78"]}
    - {kind: duplicate, places: ["AGENTS.md:40", "AGENTS.md:74", "AGENTS.md:75"]}
    - {kind: duplicate, places: ["CLAUDE.md:131", "CLAUDE.md:133"]}
    - {kind: duplicate, places: ["AGENTS.md:118", "AGENTS.md:120"]}
    - {kind: duplicate, places: ["GEMINI.md:111", "GEMINI.md:112", "GEMINI.md:128"]}
    - {kind: duplicate, places: ["GEMINI.md:106", "GEMINI.md:136"]}
    - {kind: duplicate, places: ["GEMINI.md:120", "GEMINI.md:136"]}
    - {kind: duplicate, places: ["GEMINI.md:116", "GEMINI.md:130"]}
    - {kind: duplicate, places: ["GEMINI.md:9", "GEMINI.md:126"]}
    - {kind: duplicate, places: ["GEMINI.md:44", "GEMINI.md:67"]}
    - {kind: conflict, places: ["CLAUDE.md:244", "CLAUDE.md:270"]}
    - {kind: conflict, places: ["AGENTS.md:230", "AGENTS.md:256"]}
    - {kind: drift, places: ["CLAUDE.md:247", "AGENTS.md:233", "GEMINI.md:135"]}
    - {kind: drift, places: ["CLAUDE.md:47", "AGENTS.md:44", "GEMINI.md:37", "GEMINI.md:56"]}
    - {kind: drift, places: ["CLAUDE.md:223", "CLAUDE.md:225", "AGENTS.md:209", "AGENTS.md:211", "GEMINI.md:121"]}
- repository: hmislk/hmis
  commit: "e5bf231d0f4e983372c75e19d0ae44f1904d5251"
  files:
    - CLAUDE.md
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:14", "CLAUDE.md:15", "CLAUDE.md:16"]}
    - {kind: duplicate, places: ["AGENTS.md:14", "AGENTS.md:15", "AGENTS.md:16", "AGENTS.md:42"]}
    - {kind: duplicate, places: ["CLAUDE.md:35", "CLAUDE.md:87"]}
    - {kind: duplicate, places: ["AGENTS.md:32", "AGENTS.md:43"]}
    - {kind: story, places: ["CLAUDE.md:73"]}
- repository: 0-AI-UG/cate
  commit: "5c722ebc876c55e017c1bf6c1f299ac45c2fd4c8"
  files:
    - CLAUDE.md
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:11", "CLAUDE.md:104"]}
    - {kind: duplicate, places: ["AGENTS.md:11", "AGENTS.md:110"]}
    - {kind: duplicate, places: ["CLAUDE.md:34", "CLAUDE.md:103"]}
    - {kind: duplicate, places: ["AGENTS.md:40", "AGENTS.md:109"]}
    - {kind: duplicate, places: ["CLAUDE.md:31", "CLAUDE.md:32", "CLAUDE.md:64"]}
    - {kind: duplicate, places: ["AGENTS.md:37", "AGENTS.md:38", "AGENTS.md:70"]}
    - {kind: drift, places: ["CLAUDE.md:68", "AGENTS.md:74"]}
- repository: inclusionAI/AReaL
  commit: "4aef98d8d818af55b43621aaadba047ae10f4e77"
  files:
    - CLAUDE.md
    - AGENTS.md
    - .claude/rules/api-config.md
    - .claude/rules/code-style.md
    - .claude/rules/distributed.md
    - .claude/rules/testing.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:94", ".claude/rules/code-style.md:66"]}
    - {kind: duplicate, places: ["CLAUDE.md:76", "CLAUDE.md:92", "CLAUDE.md:114"]}
    - {kind: duplicate, places: ["CLAUDE.md:125", "CLAUDE.md:136"]}
    - {kind: duplicate, places: ["CLAUDE.md:127", "CLAUDE.md:138"]}
    - {kind: duplicate, places: ["CLAUDE.md:126", "CLAUDE.md:140"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "AGENTS.md:102"]}
    - {kind: duplicate, places: ["AGENTS.md:33", "AGENTS.md:40", "AGENTS.md:238"]}
    - {kind: duplicate, places: ["AGENTS.md:35", "AGENTS.md:239"]}
    - {kind: duplicate, places: ["AGENTS.md:124", "AGENTS.md:155"]}
    - {kind: duplicate, places: ["AGENTS.md:126", "AGENTS.md:204"]}
    - {kind: duplicate, places: ["AGENTS.md:121", "AGENTS.md:168"]}
    - {kind: duplicate, places: [".claude/rules/distributed.md:26", ".claude/rules/distributed.md:35"]}
    - {kind: duplicate, places: [".claude/rules/code-style.md:7", ".claude/rules/code-style.md:11"]}
    - {kind: conflict, places: ["AGENTS.md:226", "AGENTS.md:228"]}
    - {kind: drift, places: [".claude/rules/code-style.md:55", "AGENTS.md:89"]}
- repository: Apicurio/apicurio-registry
  commit: "b40e0173828702a4d9df141c97a32f984fc2eeeb"
  files:
    - .claude/rules/api-conventions.md
    - .claude/rules/code-style.md
    - .claude/rules/config-properties.md
    - .claude/rules/security.md
    - .claude/rules/storage.md
    - .claude/rules/testing.md
    - .claude/rules/ui.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:3", "CLAUDE.md:115"]}
    - {kind: duplicate, places: ["CLAUDE.md:7", "CLAUDE.md:72"]}
    - {kind: duplicate, places: ["CLAUDE.md:15", ".claude/rules/storage.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:21", "CLAUDE.md:116"]}
    - {kind: duplicate, places: ["CLAUDE.md:23", "CLAUDE.md:79"]}
    - {kind: duplicate, places: ["CLAUDE.md:27", "CLAUDE.md:28", ".claude/rules/code-style.md:11"]}
    - {kind: duplicate, places: ["CLAUDE.md:31", ".claude/rules/code-style.md:16"]}
    - {kind: duplicate, places: ["CLAUDE.md:32", ".claude/rules/code-style.md:17"]}
    - {kind: duplicate, places: ["CLAUDE.md:33", ".claude/rules/code-style.md:18"]}
    - {kind: duplicate, places: ["CLAUDE.md:34", ".claude/rules/code-style.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:35", ".claude/rules/code-style.md:20"]}
    - {kind: duplicate, places: ["CLAUDE.md:39", ".claude/rules/code-style.md:12", ".claude/rules/code-style.md:22"]}
    - {kind: duplicate, places: ["CLAUDE.md:41", ".claude/rules/code-style.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:42", ".claude/rules/code-style.md:24"]}
    - {kind: duplicate, places: ["CLAUDE.md:43", ".claude/rules/code-style.md:25"]}
    - {kind: duplicate, places: ["CLAUDE.md:44", "CLAUDE.md:91", ".claude/rules/code-style.md:26"]}
    - {kind: duplicate, places: ["CLAUDE.md:45", ".claude/rules/code-style.md:27"]}
    - {kind: duplicate, places: ["CLAUDE.md:46", ".claude/rules/code-style.md:28", ".claude/rules/code-style.md:29", ".claude/rules/code-style.md:30"]}
    - {kind: duplicate, places: ["CLAUDE.md:53", "CLAUDE.md:94", ".claude/rules/code-style.md:32"]}
    - {kind: duplicate, places: ["CLAUDE.md:59", "CLAUDE.md:114"]}
    - {kind: duplicate, places: ["CLAUDE.md:65", ".claude/rules/api-conventions.md:8"]}
    - {kind: duplicate, places: ["CLAUDE.md:66", ".claude/rules/api-conventions.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:67", ".claude/rules/api-conventions.md:10"]}
    - {kind: duplicate, places: ["CLAUDE.md:68", "CLAUDE.md:89", ".claude/rules/api-conventions.md:13", ".claude/rules/code-style.md:37"]}
    - {kind: duplicate, places: ["CLAUDE.md:73", "CLAUDE.md:92", "CLAUDE.md:123", ".claude/rules/testing.md:20"]}
    - {kind: duplicate, places: ["CLAUDE.md:88", ".claude/rules/config-properties.md:5", ".claude/rules/config-properties.md:43"]}
    - {kind: duplicate, places: ["CLAUDE.md:88", ".claude/rules/config-properties.md:89", ".claude/rules/config-properties.md:96"]}
    - {kind: duplicate, places: ["CLAUDE.md:93", "CLAUDE.md:108"]}
    - {kind: duplicate, places: ["CLAUDE.md:124", ".claude/rules/ui.md:8", ".claude/rules/ui.md:15"]}
    - {kind: duplicate, places: [".claude/rules/storage.md:10", ".claude/rules/testing.md:21"]}
    - {kind: duplicate, places: [".claude/rules/storage.md:11", ".claude/rules/storage.md:18"]}
- repository: AppSprout-dev/RLE
  commit: "4fe7a600de5f0f14e25818efa71baa864be16006"
  files:
    - .claude/rules/architecture.md
    - .claude/rules/code-style.md
    - .claude/rules/llm-providers.md
    - .claude/rules/rimapi.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:40", ".claude/rules/rimapi.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:43", ".claude/rules/rimapi.md:14"]}
    - {kind: duplicate, places: ["CLAUDE.md:44", ".claude/rules/rimapi.md:15"]}
    - {kind: duplicate, places: ["CLAUDE.md:59", ".claude/rules/code-style.md:3"]}
    - {kind: duplicate, places: ["CLAUDE.md:318", ".claude/rules/code-style.md:3"]}
    - {kind: duplicate, places: ["CLAUDE.md:60", "CLAUDE.md:61", "CLAUDE.md:62", ".claude/rules/code-style.md:11"]}
    - {kind: duplicate, places: ["CLAUDE.md:115", "CLAUDE.md:314", ".claude/rules/llm-providers.md:10"]}
    - {kind: duplicate, places: ["CLAUDE.md:241", ".claude/rules/architecture.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:243", ".claude/rules/architecture.md:10"]}
    - {kind: duplicate, places: ["CLAUDE.md:253", "CLAUDE.md:254", "CLAUDE.md:255", ".claude/rules/architecture.md:11"]}
    - {kind: duplicate, places: ["CLAUDE.md:319", ".claude/rules/code-style.md:8"]}
    - {kind: duplicate, places: ["CLAUDE.md:320", ".claude/rules/architecture.md:12"]}
    - {kind: duplicate, places: ["CLAUDE.md:198", "CLAUDE.md:208", "CLAUDE.md:244", "CLAUDE.md:320"]}
    - {kind: duplicate, places: ["CLAUDE.md:321", ".claude/rules/code-style.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:322", ".claude/rules/code-style.md:4"]}
    - {kind: duplicate, places: ["CLAUDE.md:323", ".claude/rules/code-style.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:325", ".claude/rules/llm-providers.md:11", ".claude/rules/llm-providers.md:12"]}
    - {kind: duplicate, places: ["CLAUDE.md:327", ".claude/rules/code-style.md:10"]}
    - {kind: duplicate, places: ["CLAUDE.md:326", ".claude/rules/rimapi.md:12"]}
    - {kind: duplicate, places: ["CLAUDE.md:12", "CLAUDE.md:229"]}
    - {kind: duplicate, places: ["CLAUDE.md:85", "CLAUDE.md:305"]}
    - {kind: conflict, places: ["CLAUDE.md:310", ".claude/rules/llm-providers.md:13"]}
- repository: AlfinMathew777/Market-Oracle-AI
  commit: "d63e7381698b40f84bea573d04dd4a4552747be1"
  files:
    - .claude/rules/backend.md
    - .claude/rules/code-style.md
    - .claude/rules/documentation.md
    - .claude/rules/frontend.md
    - .claude/rules/security.md
    - .claude/rules/signal-quality.md
    - .claude/rules/simulation.md
    - .claude/rules/testing.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:60", ".claude/rules/simulation.md:11"]}
    - {kind: duplicate, places: ["CLAUDE.md:61", ".claude/rules/simulation.md:12"]}
    - {kind: duplicate, places: ["CLAUDE.md:62", ".claude/rules/simulation.md:13", ".claude/rules/signal-quality.md:25"]}
    - {kind: duplicate, places: ["CLAUDE.md:63", ".claude/rules/simulation.md:14"]}
    - {kind: duplicate, places: ["CLAUDE.md:64", ".claude/rules/simulation.md:15"]}
    - {kind: duplicate, places: ["CLAUDE.md:65", ".claude/rules/simulation.md:16"]}
    - {kind: duplicate, places: ["CLAUDE.md:68", ".claude/rules/simulation.md:19", ".claude/rules/signal-quality.md:19", ".claude/rules/signal-quality.md:21"]}
    - {kind: duplicate, places: ["CLAUDE.md:69", ".claude/rules/simulation.md:21", ".claude/rules/signal-quality.md:16", ".claude/rules/signal-quality.md:17", ".claude/rules/signal-quality.md:18"]}
    - {kind: duplicate, places: ["CLAUDE.md:70", ".claude/rules/simulation.md:22", ".claude/rules/signal-quality.md:26"]}
    - {kind: duplicate, places: ["CLAUDE.md:73", ".claude/rules/simulation.md:25"]}
    - {kind: duplicate, places: ["CLAUDE.md:74", ".claude/rules/simulation.md:26"]}
    - {kind: duplicate, places: ["CLAUDE.md:75", ".claude/rules/simulation.md:27"]}
    - {kind: duplicate, places: ["CLAUDE.md:76", ".claude/rules/simulation.md:28"]}
    - {kind: duplicate, places: ["CLAUDE.md:77", ".claude/rules/simulation.md:29"]}
    - {kind: duplicate, places: ["CLAUDE.md:78", "CLAUDE.md:79", "CLAUDE.md:80", ".claude/rules/simulation.md:30"]}
    - {kind: duplicate, places: ["CLAUDE.md:84", ".claude/rules/simulation.md:33"]}
    - {kind: duplicate, places: ["CLAUDE.md:85", ".claude/rules/code-style.md:33", ".claude/rules/code-style.md:34"]}
    - {kind: duplicate, places: ["CLAUDE.md:86", ".claude/rules/code-style.md:75", ".claude/rules/code-style.md:76", ".claude/rules/frontend.md:16", ".claude/rules/frontend.md:17"]}
    - {kind: duplicate, places: [".claude/rules/code-style.md:76", ".claude/rules/frontend.md:13"]}
    - {kind: duplicate, places: [".claude/rules/code-style.md:77", ".claude/rules/frontend.md:23", ".claude/rules/frontend.md:25"]}
    - {kind: duplicate, places: [".claude/rules/code-style.md:79", ".claude/rules/frontend.md:39"]}
    - {kind: duplicate, places: [".claude/rules/code-style.md:62", ".claude/rules/documentation.md:5"]}
    - {kind: duplicate, places: [".claude/rules/code-style.md:55", ".claude/rules/backend.md:15"]}
    - {kind: duplicate, places: [".claude/rules/backend.md:10", ".claude/rules/security.md:64", ".claude/rules/security.md:66"]}
    - {kind: duplicate, places: ["CLAUDE.md:135", "CLAUDE.md:136", ".claude/rules/security.md:65"]}
    - {kind: duplicate, places: ["CLAUDE.md:138", ".claude/rules/security.md:37"]}
    - {kind: duplicate, places: ["CLAUDE.md:153", ".claude/rules/security.md:26"]}
    - {kind: duplicate, places: ["CLAUDE.md:154", ".claude/rules/security.md:27"]}
    - {kind: duplicate, places: ["CLAUDE.md:158", ".claude/rules/documentation.md:47"]}
    - {kind: duplicate, places: ["CLAUDE.md:160", ".claude/rules/documentation.md:46", ".claude/rules/documentation.md:55"]}
    - {kind: duplicate, places: ["CLAUDE.md:163", ".claude/rules/documentation.md:51"]}
    - {kind: duplicate, places: ["CLAUDE.md:173", ".claude/rules/documentation.md:52"]}
    - {kind: duplicate, places: ["CLAUDE.md:183", ".claude/rules/documentation.md:53"]}
    - {kind: duplicate, places: ["CLAUDE.md:12", ".claude/rules/backend.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:14", "CLAUDE.md:50"]}
    - {kind: duplicate, places: ["CLAUDE.md:233", "CLAUDE.md:234", "CLAUDE.md:235", ".claude/rules/security.md:16"]}
    - {kind: duplicate, places: [".claude/rules/signal-quality.md:10", ".claude/rules/signal-quality.md:32"]}
    - {kind: duplicate, places: [".claude/rules/signal-quality.md:9", ".claude/rules/signal-quality.md:33"]}
    - {kind: conflict, places: ["CLAUDE.md:152", ".claude/rules/security.md:25"]}
    - {kind: conflict, places: ["CLAUDE.md:139", ".claude/rules/security.md:38"]}
    - {kind: conflict, places: ["CLAUDE.md:5", "CLAUDE.md:14", "CLAUDE.md:50", "CLAUDE.md:255"]}
    - {kind: conflict, places: ["CLAUDE.md:87", ".claude/rules/backend.md:34"]}
    - {kind: conflict, places: [".claude/rules/signal-quality.md:7", ".claude/rules/signal-quality.md:18"]}
    - {kind: retire, places: [".claude/rules/security.md:25"]}
- repository: 3pacs/GRID
  commit: "032dd1080076e04ac90df8325053c2ecdc42e393"
  files:
    - .claude/rules/common/agents.md
    - .claude/rules/common/code-review.md
    - .claude/rules/common/coding-style.md
    - .claude/rules/common/development-workflow.md
    - .claude/rules/common/git-workflow.md
    - .claude/rules/common/hooks.md
    - .claude/rules/common/patterns.md
    - .claude/rules/common/performance.md
    - .claude/rules/common/security.md
    - .claude/rules/common/testing.md
    - .claude/rules/data-integrity.md
    - .claude/rules/frontend.md
    - .claude/rules/performance.md
    - .claude/rules/python/coding-style.md
    - .claude/rules/python/hooks.md
    - .claude/rules/python/patterns.md
    - .claude/rules/python/security.md
    - .claude/rules/python/testing.md
    - .claude/rules/security.md
    - .claude/rules/testing.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:5", "CLAUDE.md:159"]}
    - {kind: duplicate, places: ["CLAUDE.md:21", ".claude/rules/frontend.md:7", ".claude/rules/frontend.md:8", ".claude/rules/frontend.md:10"]}
    - {kind: duplicate, places: ["CLAUDE.md:21", ".claude/rules/frontend.md:18"]}
    - {kind: duplicate, places: ["CLAUDE.md:23", "CLAUDE.md:67", ".claude/rules/security.md:35"]}
    - {kind: duplicate, places: ["CLAUDE.md:48", ".claude/rules/data-integrity.md:7", ".claude/rules/data-integrity.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:52", ".claude/rules/security.md:7", ".claude/rules/security.md:8", ".claude/rules/common/security.md:8"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", ".claude/rules/data-integrity.md:45", ".claude/rules/data-integrity.md:46"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", "CLAUDE.md:77", ".claude/rules/data-integrity.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", ".claude/rules/data-integrity.md:21", ".claude/rules/data-integrity.md:22"]}
    - {kind: duplicate, places: ["CLAUDE.md:72", ".claude/rules/data-integrity.md:16"]}
    - {kind: duplicate, places: ["CLAUDE.md:73", ".claude/rules/data-integrity.md:15"]}
    - {kind: duplicate, places: ["CLAUDE.md:74", ".claude/rules/data-integrity.md:30"]}
    - {kind: duplicate, places: ["CLAUDE.md:75", ".claude/rules/data-integrity.md:31"]}
    - {kind: duplicate, places: ["CLAUDE.md:76", ".claude/rules/data-integrity.md:36", ".claude/rules/data-integrity.md:41"]}
    - {kind: duplicate, places: ["CLAUDE.md:186", ".claude/rules/python/coding-style.md:13"]}
    - {kind: duplicate, places: ["CLAUDE.md:188", ".claude/rules/performance.md:25", ".claude/rules/security.md:24"]}
    - {kind: duplicate, places: ["CLAUDE.md:189", ".claude/rules/testing.md:13"]}
    - {kind: duplicate, places: ["CLAUDE.md:193", ".claude/rules/common/performance.md:45"]}
    - {kind: duplicate, places: ["CLAUDE.md:194", ".claude/rules/common/agents.md:30"]}
    - {kind: duplicate, places: ["CLAUDE.md:196", ".claude/rules/common/development-workflow.md:21"]}
    - {kind: duplicate, places: ["CLAUDE.md:197", ".claude/rules/testing.md:48"]}
    - {kind: duplicate, places: [".claude/rules/performance.md:23", ".claude/rules/security.md:22"]}
    - {kind: duplicate, places: [".claude/rules/performance.md:7", ".claude/rules/common/code-review.md:106"]}
    - {kind: duplicate, places: [".claude/rules/testing.md:7", ".claude/rules/python/testing.md:12"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:9", ".claude/rules/common/agents.md:23", ".claude/rules/common/development-workflow.md:18"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:12", ".claude/rules/common/agents.md:24", ".claude/rules/common/development-workflow.md:31", ".claude/rules/common/code-review.md:11"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:11", ".claude/rules/common/agents.md:25", ".claude/rules/common/development-workflow.md:24", ".claude/rules/common/testing.md:29"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:10", ".claude/rules/common/agents.md:26"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:14", ".claude/rules/common/performance.md:52"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:45", ".claude/rules/common/performance.md:47"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:21", ".claude/rules/common/development-workflow.md:41"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:22", ".claude/rules/common/development-workflow.md:42"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:23", ".claude/rules/common/development-workflow.md:43"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:29", ".claude/rules/common/coding-style.md:42"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:30", ".claude/rules/common/code-review.md:97", ".claude/rules/common/coding-style.md:43"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:31", ".claude/rules/common/code-review.md:98", ".claude/rules/common/coding-style.md:19", ".claude/rules/common/coding-style.md:44"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:32", ".claude/rules/common/code-review.md:99", ".claude/rules/common/coding-style.md:45"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:33", ".claude/rules/common/code-review.md:100", ".claude/rules/common/coding-style.md:26", ".claude/rules/common/coding-style.md:46"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:34", ".claude/rules/common/code-review.md:88", ".claude/rules/common/security.md:6", ".claude/rules/common/security.md:17", ".claude/rules/security.md:34"]}
    - {kind: duplicate, places: [".claude/rules/common/security.md:18", ".claude/rules/security.md:35"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:36", ".claude/rules/common/code-review.md:102"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:37", ".claude/rules/common/development-workflow.md:28", ".claude/rules/common/testing.md:18"]}
    - {kind: duplicate, places: [".claude/rules/common/coding-style.md:5", ".claude/rules/common/coding-style.md:48", ".claude/rules/common/code-review.md:101"]}
    - {kind: duplicate, places: [".claude/rules/common/coding-style.md:34", ".claude/rules/common/security.md:7", ".claude/rules/security.md:23"]}
    - {kind: duplicate, places: [".claude/rules/common/security.md:20", ".claude/rules/common/security.md:28"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:55", ".claude/rules/common/code-review.md:115"]}
    - {kind: duplicate, places: [".claude/rules/common/code-review.md:56", ".claude/rules/common/code-review.md:114"]}
    - {kind: duplicate, places: [".claude/rules/common/development-workflow.md:25", ".claude/rules/common/development-workflow.md:26", ".claude/rules/common/development-workflow.md:27", ".claude/rules/common/testing.md:13", ".claude/rules/common/testing.md:15", ".claude/rules/common/testing.md:17"]}
    - {kind: duplicate, places: [".claude/rules/common/development-workflow.md:14", ".claude/rules/common/patterns.md:6"]}
    - {kind: conflict, places: ["CLAUDE.md:68", ".claude/rules/python/hooks.md:19"]}
- repository: pgplex/pgschema
  commit: "9a09fe5861575ccfc71c7387ce3524b502992a97"
  files:
    - CLAUDE.md
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:17", "CLAUDE.md:141"]}
    - {kind: duplicate, places: ["CLAUDE.md:18", "CLAUDE.md:141"]}
    - {kind: duplicate, places: ["CLAUDE.md:135", "CLAUDE.md:137", "CLAUDE.md:143", "CLAUDE.md:162"]}
    - {kind: duplicate, places: ["CLAUDE.md:106", "CLAUDE.md:143", "CLAUDE.md:162"]}
    - {kind: duplicate, places: ["CLAUDE.md:137", "CLAUDE.md:150"]}
    - {kind: duplicate, places: ["CLAUDE.md:137", "CLAUDE.md:145", "CLAUDE.md:199", "CLAUDE.md:200"]}
    - {kind: duplicate, places: ["CLAUDE.md:33", "CLAUDE.md:157", "CLAUDE.md:166", "CLAUDE.md:230"]}
    - {kind: duplicate, places: ["CLAUDE.md:34", "CLAUDE.md:231"]}
    - {kind: duplicate, places: ["CLAUDE.md:125", "CLAUDE.md:126", "CLAUDE.md:232"]}
    - {kind: duplicate, places: ["CLAUDE.md:101", "CLAUDE.md:244"]}
    - {kind: duplicate, places: ["CLAUDE.md:103", "CLAUDE.md:246"]}
    - {kind: duplicate, places: ["CLAUDE.md:104", "CLAUDE.md:247"]}
    - {kind: duplicate, places: ["CLAUDE.md:105", "CLAUDE.md:248"]}
    - {kind: duplicate, places: ["CLAUDE.md:265", "CLAUDE.md:274"]}
    - {kind: duplicate, places: ["CLAUDE.md:266", "CLAUDE.md:286"]}
    - {kind: duplicate, places: ["CLAUDE.md:267", "CLAUDE.md:295"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", "CLAUDE.md:172", "CLAUDE.md:268", "CLAUDE.md:297"]}
    - {kind: duplicate, places: ["CLAUDE.md:205", "CLAUDE.md:238"]}
    - {kind: duplicate, places: ["CLAUDE.md:94", "CLAUDE.md:239"]}
    - {kind: duplicate, places: ["CLAUDE.md:160", "CLAUDE.md:175"]}
    - {kind: duplicate, places: ["CLAUDE.md:20", "CLAUDE.md:291"]}
- repository: probelabs/probe
  commit: "534993843c84f2826a4b74c7047c823b8a5ee8fc"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:16", "CLAUDE.md:266", "CLAUDE.md:276"]}
    - {kind: duplicate, places: ["CLAUDE.md:17", "CLAUDE.md:267", "CLAUDE.md:277"]}
    - {kind: duplicate, places: ["CLAUDE.md:19", "CLAUDE.md:269"]}
    - {kind: duplicate, places: ["CLAUDE.md:20", "CLAUDE.md:270"]}
    - {kind: duplicate, places: ["CLAUDE.md:60", "CLAUDE.md:248"]}
    - {kind: duplicate, places: ["CLAUDE.md:63", "CLAUDE.md:965"]}
    - {kind: duplicate, places: ["CLAUDE.md:77", "CLAUDE.md:273"]}
    - {kind: duplicate, places: ["CLAUDE.md:78", "CLAUDE.md:274"]}
    - {kind: duplicate, places: ["CLAUDE.md:81", "CLAUDE.md:275"]}
    - {kind: duplicate, places: ["CLAUDE.md:87", "CLAUDE.md:249"]}
    - {kind: duplicate, places: ["CLAUDE.md:88", "CLAUDE.md:250"]}
    - {kind: duplicate, places: ["CLAUDE.md:85", "CLAUDE.md:298"]}
    - {kind: duplicate, places: ["CLAUDE.md:22", "CLAUDE.md:67", "CLAUDE.md:100", "CLAUDE.md:1027", "CLAUDE.md:1028", "CLAUDE.md:1030"]}
    - {kind: duplicate, places: ["CLAUDE.md:193", "CLAUDE.md:1015", "CLAUDE.md:1118", "CLAUDE.md:1119"]}
    - {kind: duplicate, places: ["CLAUDE.md:334", "CLAUDE.md:985"]}
    - {kind: duplicate, places: ["CLAUDE.md:335", "CLAUDE.md:986"]}
    - {kind: duplicate, places: ["CLAUDE.md:336", "CLAUDE.md:987"]}
    - {kind: duplicate, places: ["CLAUDE.md:365", "CLAUDE.md:373", "CLAUDE.md:768", "CLAUDE.md:784"]}
    - {kind: duplicate, places: ["CLAUDE.md:370", "CLAUDE.md:769"]}
    - {kind: duplicate, places: ["CLAUDE.md:785", "CLAUDE.md:932"]}
    - {kind: duplicate, places: ["CLAUDE.md:808", "CLAUDE.md:933"]}
    - {kind: duplicate, places: ["CLAUDE.md:786", "CLAUDE.md:934"]}
    - {kind: duplicate, places: ["CLAUDE.md:406", "CLAUDE.md:1093", "CLAUDE.md:1094"]}
    - {kind: duplicate, places: ["CLAUDE.md:559", "CLAUDE.md:1088"]}
    - {kind: duplicate, places: ["CLAUDE.md:688", "CLAUDE.md:709"]}
    - {kind: duplicate, places: ["CLAUDE.md:691", "CLAUDE.md:711"]}
    - {kind: duplicate, places: ["CLAUDE.md:494", "CLAUDE.md:550"]}
    - {kind: duplicate, places: ["CLAUDE.md:495", "CLAUDE.md:554"]}
    - {kind: duplicate, places: ["CLAUDE.md:419", "CLAUDE.md:551", "CLAUDE.md:1086"]}
    - {kind: duplicate, places: ["CLAUDE.md:416", "CLAUDE.md:716"]}
    - {kind: duplicate, places: ["CLAUDE.md:417", "CLAUDE.md:446"]}
    - {kind: duplicate, places: ["CLAUDE.md:415", "CLAUDE.md:974"]}
    - {kind: duplicate, places: ["CLAUDE.md:47", "CLAUDE.md:995", "CLAUDE.md:1004"]}
    - {kind: duplicate, places: ["CLAUDE.md:964", "CLAUDE.md:1064"]}
    - {kind: duplicate, places: ["CLAUDE.md:978", "CLAUDE.md:1069"]}
    - {kind: duplicate, places: ["CLAUDE.md:1003", "CLAUDE.md:1031", "CLAUDE.md:1107"]}
    - {kind: duplicate, places: ["CLAUDE.md:1045", "CLAUDE.md:1046", "CLAUDE.md:1050"]}
    - {kind: duplicate, places: ["CLAUDE.md:1051", "CLAUDE.md:1057"]}
    - {kind: duplicate, places: ["CLAUDE.md:95", "CLAUDE.md:951", "CLAUDE.md:953"]}
    - {kind: duplicate, places: ["CLAUDE.md:441", "CLAUDE.md:723"]}
    - {kind: conflict, places: ["CLAUDE.md:441", "CLAUDE.md:980"]}
    - {kind: conflict, places: ["CLAUDE.md:583", "CLAUDE.md:963"]}
- repository: RevenueCat/purchases-ios
  commit: "ff486da380002b66ba57efd9910f62db7ad2c225"
  files:
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:73"]}
    - {kind: duplicate, places: ["AGENTS.md:19", "AGENTS.md:235"]}
    - {kind: duplicate, places: ["AGENTS.md:37", "AGENTS.md:181"]}
    - {kind: duplicate, places: ["AGENTS.md:35", "AGENTS.md:182"]}
    - {kind: duplicate, places: ["AGENTS.md:94", "AGENTS.md:125"]}
    - {kind: duplicate, places: ["AGENTS.md:85", "AGENTS.md:123"]}
    - {kind: duplicate, places: ["AGENTS.md:66", "AGENTS.md:142"]}
    - {kind: duplicate, places: ["AGENTS.md:65", "AGENTS.md:120"]}
    - {kind: duplicate, places: ["AGENTS.md:120", "AGENTS.md:239"]}
    - {kind: duplicate, places: ["AGENTS.md:15", "AGENTS.md:225", "AGENTS.md:240"]}
- repository: ArchiveBox/ArchiveBox
  commit: "81d6d36fb3cdd1bfb350c2d4a4fb0272921397a8"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:18", "CLAUDE.md:95"]}
    - {kind: duplicate, places: ["CLAUDE.md:39", "CLAUDE.md:95"]}
    - {kind: duplicate, places: ["CLAUDE.md:46", "CLAUDE.md:71"]}
    - {kind: duplicate, places: ["CLAUDE.md:127", "CLAUDE.md:130"]}
    - {kind: duplicate, places: ["CLAUDE.md:235", "CLAUDE.md:330"]}
    - {kind: duplicate, places: ["CLAUDE.md:213", "CLAUDE.md:216"]}
- repository: 00-Aryan/Content-Creation-Automation
  commit: "5bbee8401f4d504074e10b74ada0479aff6b4813"
  files:
    - AGENTS.md
    - CLAUDE.md
    - GEMINI.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:4", "AGENTS.md:395", "AGENTS.md:421"]}
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:396"]}
    - {kind: duplicate, places: ["AGENTS.md:38", "AGENTS.md:64", "AGENTS.md:481"]}
    - {kind: duplicate, places: ["AGENTS.md:42", "AGENTS.md:113", "AGENTS.md:115"]}
    - {kind: duplicate, places: ["AGENTS.md:43", "AGENTS.md:132"]}
    - {kind: duplicate, places: ["AGENTS.md:42", "AGENTS.md:45", "AGENTS.md:128", "AGENTS.md:153"]}
    - {kind: duplicate, places: ["AGENTS.md:43", "AGENTS.md:145", "AGENTS.md:175"]}
    - {kind: duplicate, places: ["AGENTS.md:51", "AGENTS.md:77", "AGENTS.md:83"]}
    - {kind: duplicate, places: ["AGENTS.md:91", "AGENTS.md:334"]}
    - {kind: duplicate, places: ["AGENTS.md:103", "AGENTS.md:332"]}
    - {kind: duplicate, places: ["AGENTS.md:161", "AGENTS.md:237"]}
    - {kind: duplicate, places: ["AGENTS.md:243", "AGENTS.md:245", "AGENTS.md:342"]}
    - {kind: duplicate, places: ["AGENTS.md:53", "AGENTS.md:255", "AGENTS.md:342"]}
    - {kind: duplicate, places: ["AGENTS.md:253", "AGENTS.md:343"]}
    - {kind: duplicate, places: ["AGENTS.md:346", "AGENTS.md:359"]}
    - {kind: duplicate, places: ["AGENTS.md:196", "AGENTS.md:225"]}
    - {kind: duplicate, places: ["AGENTS.md:228", "AGENTS.md:462"]}
    - {kind: duplicate, places: ["AGENTS.md:208", "AGENTS.md:668"]}
    - {kind: duplicate, places: ["AGENTS.md:227", "AGENTS.md:456"]}
    - {kind: duplicate, places: ["AGENTS.md:584", "AGENTS.md:651"]}
    - {kind: duplicate, places: ["AGENTS.md:203", "AGENTS.md:204", "AGENTS.md:205", "AGENTS.md:206", "AGENTS.md:639"]}
    - {kind: duplicate, places: ["AGENTS.md:507", "AGENTS.md:586"]}
    - {kind: duplicate, places: ["AGENTS.md:28", "AGENTS.md:444"]}
    - {kind: duplicate, places: ["AGENTS.md:29", "AGENTS.md:450"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "AGENTS.md:447"]}
    - {kind: duplicate, places: ["AGENTS.md:32", "AGENTS.md:445"]}
    - {kind: duplicate, places: ["CLAUDE.md:22", "CLAUDE.md:23"]}
    - {kind: conflict, places: ["AGENTS.md:53", "AGENTS.md:54", "AGENTS.md:99", "AGENTS.md:101"]}
    - {kind: drift, places: ["AGENTS.md:47", "CLAUDE.md:24"]}
    - {kind: drift, places: ["GEMINI.md:21", "CLAUDE.md:22", "CLAUDE.md:23"]}
    - {kind: drift, places: ["AGENTS.md:51", "AGENTS.md:77", "AGENTS.md:83", "CLAUDE.md:10", "GEMINI.md:7"]}
    - {kind: drift, places: ["AGENTS.md:462", "CLAUDE.md:34"]}
- repository: steveyegge/beads
  commit: "fbcee6c6246c874ed98a129d9c1ac22127d8c585"
  files:
    - AGENTS.md
    - CLAUDE.md
    - .github/copilot-instructions.md
    - cmd/bd/AGENTS.md
    - docs/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:57"]}
    - {kind: duplicate, places: ["AGENTS.md:17", "AGENTS.md:24"]}
    - {kind: duplicate, places: ["AGENTS.md:20", "AGENTS.md:31"]}
    - {kind: duplicate, places: ["AGENTS.md:71", "cmd/bd/AGENTS.md:23"]}
    - {kind: duplicate, places: ["AGENTS.md:73", "cmd/bd/AGENTS.md:25"]}
    - {kind: duplicate, places: ["AGENTS.md:123", "AGENTS.md:141", "cmd/bd/AGENTS.md:36", "cmd/bd/AGENTS.md:54"]}
    - {kind: duplicate, places: ["AGENTS.md:127", "cmd/bd/AGENTS.md:40"]}
    - {kind: duplicate, places: ["AGENTS.md:128", "cmd/bd/AGENTS.md:41"]}
    - {kind: duplicate, places: ["AGENTS.md:129", "cmd/bd/AGENTS.md:42"]}
    - {kind: duplicate, places: ["AGENTS.md:130", "cmd/bd/AGENTS.md:43"]}
    - {kind: duplicate, places: ["AGENTS.md:136", "cmd/bd/AGENTS.md:49"]}
    - {kind: duplicate, places: ["AGENTS.md:137", "cmd/bd/AGENTS.md:50"]}
    - {kind: duplicate, places: ["AGENTS.md:138", "cmd/bd/AGENTS.md:51"]}
    - {kind: duplicate, places: ["AGENTS.md:142", "cmd/bd/AGENTS.md:55"]}
    - {kind: duplicate, places: ["AGENTS.md:143", "cmd/bd/AGENTS.md:56"]}
    - {kind: duplicate, places: ["AGENTS.md:144", "cmd/bd/AGENTS.md:57"]}
    - {kind: duplicate, places: ["AGENTS.md:149", "AGENTS.md:229", "cmd/bd/AGENTS.md:3"]}
    - {kind: duplicate, places: ["AGENTS.md:149", "AGENTS.md:233"]}
    - {kind: duplicate, places: ["AGENTS.md:207", "AGENTS.md:232"]}
    - {kind: duplicate, places: ["AGENTS.md:215", "AGENTS.md:231"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:5", ".github/copilot-instructions.md:48", ".github/copilot-instructions.md:128"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:48", ".github/copilot-instructions.md:132"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:27", ".github/copilot-instructions.md:131"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:29", ".github/copilot-instructions.md:133"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:39", ".github/copilot-instructions.md:78", ".github/copilot-instructions.md:130"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:121", ".github/copilot-instructions.md:138"]}
    - {kind: duplicate, places: ["CLAUDE.md:8", "docs/CLAUDE.md:9", "docs/CLAUDE.md:80", "docs/CLAUDE.md:86"]}
    - {kind: duplicate, places: ["CLAUDE.md:18", "docs/CLAUDE.md:44"]}
    - {kind: duplicate, places: ["CLAUDE.md:18", "docs/CLAUDE.md:16", "docs/CLAUDE.md:33"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:16", "docs/CLAUDE.md:48"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:20", "docs/CLAUDE.md:49"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:21", "docs/CLAUDE.md:23", "docs/CLAUDE.md:50"]}
    - {kind: duplicate, places: ["CLAUDE.md:16", "docs/CLAUDE.md:64"]}
    - {kind: drift, places: ["AGENTS.md:88", ".github/copilot-instructions.md:28"]}
- repository: entireio/cli
  commit: "f446dcfc09fda981a5c373a5f47c54363761fa6e"
  files:
    - CLAUDE.md
    - GEMINI.md
    - .github/copilot-instructions.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:47", "CLAUDE.md:65"]}
    - {kind: duplicate, places: ["CLAUDE.md:74", "CLAUDE.md:515"]}
    - {kind: duplicate, places: ["CLAUDE.md:117", "CLAUDE.md:143"]}
    - {kind: duplicate, places: ["CLAUDE.md:118", "CLAUDE.md:144"]}
    - {kind: duplicate, places: ["CLAUDE.md:218", "CLAUDE.md:246"]}
    - {kind: duplicate, places: ["CLAUDE.md:266", "CLAUDE.md:272", "CLAUDE.md:483"]}
    - {kind: duplicate, places: ["CLAUDE.md:286", "CLAUDE.md:483"]}
    - {kind: duplicate, places: ["CLAUDE.md:275", "CLAUDE.md:489"]}
    - {kind: duplicate, places: ["CLAUDE.md:274", "CLAUDE.md:492"]}
    - {kind: duplicate, places: ["CLAUDE.md:280", "CLAUDE.md:501", "CLAUDE.md:504"]}
    - {kind: duplicate, places: ["CLAUDE.md:281", "CLAUDE.md:495", "CLAUDE.md:497"]}
    - {kind: duplicate, places: ["CLAUDE.md:289", "CLAUDE.md:406", "CLAUDE.md:462"]}
    - {kind: duplicate, places: ["CLAUDE.md:287", "CLAUDE.md:417"]}
    - {kind: duplicate, places: ["CLAUDE.md:413", "CLAUDE.md:463"]}
    - {kind: duplicate, places: ["CLAUDE.md:414", "CLAUDE.md:464"]}
    - {kind: duplicate, places: ["CLAUDE.md:422", "CLAUDE.md:474"]}
    - {kind: duplicate, places: ["CLAUDE.md:423", "CLAUDE.md:437"]}
    - {kind: duplicate, places: ["CLAUDE.md:395", "CLAUDE.md:491"]}
    - {kind: duplicate, places: ["CLAUDE.md:252", "CLAUDE.md:255", "CLAUDE.md:508"]}
    - {kind: duplicate, places: ["CLAUDE.md:279", "CLAUDE.md:399"]}
    - {kind: duplicate, places: ["CLAUDE.md:539", "CLAUDE.md:556", "CLAUDE.md:572"]}
    - {kind: duplicate, places: ["GEMINI.md:57", "GEMINI.md:83"]}
    - {kind: duplicate, places: ["GEMINI.md:58", "GEMINI.md:84"]}
    - {kind: duplicate, places: ["GEMINI.md:114", "GEMINI.md:142"]}
    - {kind: duplicate, places: ["GEMINI.md:162", "GEMINI.md:170", "GEMINI.md:265"]}
    - {kind: duplicate, places: ["GEMINI.md:180", "GEMINI.md:265"]}
    - {kind: duplicate, places: ["GEMINI.md:183", "GEMINI.md:252"]}
    - {kind: duplicate, places: ["GEMINI.md:148", "GEMINI.md:151", "GEMINI.md:268"]}
    - {kind: duplicate, places: ["GEMINI.md:175", "GEMINI.md:244"]}
    - {kind: duplicate, places: ["GEMINI.md:301", "GEMINI.md:318", "GEMINI.md:334"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:30", ".github/copilot-instructions.md:144"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:118", ".github/copilot-instructions.md:120", ".github/copilot-instructions.md:145"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:69", ".github/copilot-instructions.md:111"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:7", ".github/copilot-instructions.md:110"]}
    - {kind: conflict, places: ["CLAUDE.md:275", "CLAUDE.md:488", "CLAUDE.md:489", "CLAUDE.md:498"]}
    - {kind: drift, places: ["CLAUDE.md:293", "GEMINI.md:187"]}
    - {kind: drift, places: ["CLAUDE.md:266", "CLAUDE.md:273", "CLAUDE.md:350", "CLAUDE.md:466", "GEMINI.md:162", "GEMINI.md:171", "GEMINI.md:220", "GEMINI.md:254"]}
    - {kind: drift, places: ["CLAUDE.md:412", "CLAUDE.md:414", "CLAUDE.md:461", "CLAUDE.md:464", "GEMINI.md:251"]}
    - {kind: drift, places: ["CLAUDE.md:361", "CLAUDE.md:395", "GEMINI.md:231"]}
    - {kind: drift, places: ["CLAUDE.md:476", "CLAUDE.md:480", "GEMINI.md:263"]}
    - {kind: drift, places: ["CLAUDE.md:524", "GEMINI.md:286", ".github/copilot-instructions.md:69", ".github/copilot-instructions.md:111"]}
    - {kind: drift, places: ["CLAUDE.md:14", "GEMINI.md:14", ".github/copilot-instructions.md:142"]}
- repository: stravu/crystal
  commit: "1e18e0bc981225f75b5226f82a300fa741970c6f"
  files:
    - CLAUDE.md
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:40", "CLAUDE.md:453"]}
    - {kind: duplicate, places: ["CLAUDE.md:41", "CLAUDE.md:454"]}
    - {kind: duplicate, places: ["CLAUDE.md:45", "CLAUDE.md:455"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", "CLAUDE.md:62", "CLAUDE.md:78", "CLAUDE.md:89"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", "CLAUDE.md:88"]}
    - {kind: duplicate, places: ["CLAUDE.md:63", "CLAUDE.md:92"]}
    - {kind: duplicate, places: ["CLAUDE.md:84", "CLAUDE.md:91"]}
    - {kind: duplicate, places: ["CLAUDE.md:85", "CLAUDE.md:90"]}
    - {kind: duplicate, places: ["CLAUDE.md:55", "CLAUDE.md:94"]}
    - {kind: duplicate, places: ["CLAUDE.md:51", "CLAUDE.md:110", "CLAUDE.md:111", "CLAUDE.md:112"]}
    - {kind: duplicate, places: ["CLAUDE.md:131", "CLAUDE.md:145"]}
    - {kind: duplicate, places: ["CLAUDE.md:134", "CLAUDE.md:160"]}
    - {kind: duplicate, places: ["CLAUDE.md:135", "CLAUDE.md:162"]}
    - {kind: duplicate, places: ["CLAUDE.md:65", "CLAUDE.md:167", "CLAUDE.md:317"]}
    - {kind: duplicate, places: ["CLAUDE.md:26", "CLAUDE.md:316"]}
    - {kind: duplicate, places: ["CLAUDE.md:158", "CLAUDE.md:166"]}
    - {kind: duplicate, places: ["CLAUDE.md:478", "CLAUDE.md:495"]}
    - {kind: duplicate, places: ["CLAUDE.md:501", "CLAUDE.md:503", "CLAUDE.md:510", "CLAUDE.md:511"]}
    - {kind: conflict, places: ["CLAUDE.md:55", "CLAUDE.md:57", "CLAUDE.md:59", "CLAUDE.md:438"]}
    - {kind: conflict, places: ["CLAUDE.md:97", "CLAUDE.md:232", "CLAUDE.md:251"]}
    - {kind: conflict, places: ["CLAUDE.md:29", "CLAUDE.md:448"]}
    - {kind: conflict, places: ["CLAUDE.md:158", "CLAUDE.md:166", "CLAUDE.md:284"]}
- repository: 5niurb/lm-app
  commit: "43621166436de0bc8060d73754cf9b54b72a22a4"
  files:
    - CLAUDE.md
    - .claude/rules/api.md
    - .claude/rules/database.md
    - .claude/rules/frontend.md
    - .claude/rules/common/agents.md
    - .claude/rules/common/coding-style.md
    - .claude/rules/common/git-workflow.md
    - .claude/rules/common/hooks.md
    - .claude/rules/common/patterns.md
    - .claude/rules/common/performance.md
    - .claude/rules/common/security.md
    - .claude/rules/common/testing.md
  labels:
    - {kind: conflict, places: ["CLAUDE.md:36", ".claude/rules/frontend.md:22"]}
    - {kind: conflict, places: ["CLAUDE.md:37", ".claude/rules/frontend.md:23"]}
    - {kind: conflict, places: ["CLAUDE.md:39", "CLAUDE.md:44", ".claude/rules/frontend.md:24"]}
    - {kind: conflict, places: ["CLAUDE.md:40", ".claude/rules/frontend.md:25"]}
    - {kind: conflict, places: ["CLAUDE.md:73", "CLAUDE.md:187", "CLAUDE.md:273", "CLAUDE.md:319", ".claude/rules/common/security.md:25"]}
    - {kind: conflict, places: [".claude/rules/api.md:21", ".claude/rules/api.md:22", ".claude/rules/common/patterns.md:24", ".claude/rules/common/patterns.md:25", ".claude/rules/common/patterns.md:26", ".claude/rules/common/patterns.md:27"]}
    - {kind: duplicate, places: ["CLAUDE.md:22", "CLAUDE.md:25"]}
    - {kind: duplicate, places: ["CLAUDE.md:66", "CLAUDE.md:275", "CLAUDE.md:50", "CLAUDE.md:61"]}
    - {kind: duplicate, places: ["CLAUDE.md:70", ".claude/rules/common/coding-style.md:8", ".claude/rules/frontend.md:10", ".claude/rules/frontend.md:11", ".claude/rules/frontend.md:12"]}
    - {kind: duplicate, places: ["CLAUDE.md:71", "CLAUDE.md:124", ".claude/rules/api.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:125", ".claude/rules/api.md:10", ".claude/rules/common/patterns.md:35"]}
    - {kind: duplicate, places: ["CLAUDE.md:125", "CLAUDE.md:237", ".claude/rules/api.md:11", ".claude/rules/database.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:125", ".claude/rules/api.md:12", ".claude/rules/database.md:24"]}
    - {kind: duplicate, places: ["CLAUDE.md:126", ".claude/rules/frontend.md:29", ".claude/rules/frontend.md:40"]}
    - {kind: duplicate, places: ["CLAUDE.md:126", ".claude/rules/frontend.md:30"]}
    - {kind: duplicate, places: ["CLAUDE.md:127", ".claude/rules/frontend.md:15", ".claude/rules/frontend.md:16", ".claude/rules/frontend.md:17", ".claude/rules/frontend.md:18"]}
    - {kind: duplicate, places: ["CLAUDE.md:146", "CLAUDE.md:320", ".claude/rules/api.md:32", ".claude/rules/database.md:46"]}
    - {kind: duplicate, places: ["CLAUDE.md:189", ".claude/rules/frontend.md:53"]}
    - {kind: duplicate, places: ["CLAUDE.md:201", "CLAUDE.md:205"]}
    - {kind: duplicate, places: ["CLAUDE.md:199", "CLAUDE.md:207"]}
    - {kind: duplicate, places: ["CLAUDE.md:237", ".claude/rules/database.md:12", ".claude/rules/database.md:22"]}
    - {kind: duplicate, places: ["CLAUDE.md:247", ".claude/rules/common/hooks.md:11"]}
    - {kind: duplicate, places: ["CLAUDE.md:318", ".claude/rules/api.md:15"]}
    - {kind: duplicate, places: ["CLAUDE.md:159", ".claude/rules/frontend.md:51"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:51", ".claude/rules/common/performance.md:5"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:55", ".claude/rules/common/performance.md:9"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:56", ".claude/rules/common/performance.md:11", ".claude/rules/common/performance.md:12", ".claude/rules/common/performance.md:14"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:57", ".claude/rules/common/performance.md:15", ".claude/rules/common/performance.md:16"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:58", ".claude/rules/common/performance.md:17"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:9", ".claude/rules/common/agents.md:27", ".claude/rules/common/git-workflow.md:40", "CLAUDE.md:295"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:10", ".claude/rules/common/agents.md:30", ".claude/rules/common/git-workflow.md:41", ".claude/rules/common/testing.md:5"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:14", ".claude/rules/common/agents.md:28", ".claude/rules/common/security.md:15"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:13", ".claude/rules/common/agents.md:29"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:16", ".claude/rules/common/performance.md:44"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:34", ".claude/rules/common/git-workflow.md:45"]}
    - {kind: duplicate, places: [".claude/rules/common/agents.md:24", ".claude/rules/common/agents.md:31", ".claude/rules/common/testing.md:8"]}
    - {kind: duplicate, places: [".claude/rules/common/coding-style.md:16", ".claude/rules/common/coding-style.md:48"]}
    - {kind: duplicate, places: [".claude/rules/common/coding-style.md:51", ".claude/rules/common/security.md:6", ".claude/rules/common/security.md:24"]}
    - {kind: duplicate, places: [".claude/rules/common/coding-style.md:31", ".claude/rules/common/security.md:7"]}
    - {kind: duplicate, places: [".claude/rules/common/git-workflow.md:25", ".claude/rules/common/security.md:11", ".claude/rules/common/security.md:27"]}
    - {kind: duplicate, places: [".claude/rules/common/git-workflow.md:27", ".claude/rules/common/git-workflow.md:34"]}
    - {kind: duplicate, places: [".claude/rules/common/git-workflow.md:22", ".claude/rules/common/git-workflow.md:31"]}
    - {kind: duplicate, places: [".claude/rules/common/hooks.md:9", ".claude/rules/common/security.md:26"]}
    - {kind: duplicate, places: [".claude/rules/common/hooks.md:26", ".claude/rules/common/hooks.md:30", ".claude/rules/common/patterns.md:40"]}
    - {kind: duplicate, places: [".claude/rules/common/hooks.md:30", ".claude/rules/common/patterns.md:43"]}
    - {kind: duplicate, places: [".claude/rules/common/hooks.md:38", ".claude/rules/common/patterns.md:17"]}
    - {kind: duplicate, places: [".claude/rules/common/testing.md:9", ".claude/rules/common/testing.md:31"]}
    - {kind: duplicate, places: [".claude/rules/common/testing.md:19", ".claude/rules/common/testing.md:35"]}
    - {kind: duplicate, places: [".claude/rules/common/security.md:25", ".claude/rules/common/security.md:27"]}
- repository: LecoMV/alexmayhew.dev
  commit: "92d44a0ae8417a8fbcbd92e5f747b2d9a63792fb"
  files:
    - CLAUDE.md
    - .claude/CLAUDE.md
    - AGENTS.md
    - .claude/rules/deployment.md
    - .claude/rules/design-system.md
    - .claude/rules/development-discipline.md
    - .claude/rules/opennext.md
    - .claude/rules/pseo.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:35", ".claude/CLAUDE.md:53", ".claude/rules/deployment.md:5", ".claude/rules/deployment.md:30"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:53", ".claude/rules/deployment.md:20"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:54", ".claude/CLAUDE.md:89", ".claude/rules/development-discipline.md:7"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:75", ".claude/rules/development-discipline.md:5", ".claude/rules/development-discipline.md:8"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:90", ".claude/CLAUDE.md:89", ".claude/rules/development-discipline.md:13", ".claude/rules/development-discipline.md:14"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:91", ".claude/rules/development-discipline.md:9"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:95", ".claude/rules/development-discipline.md:15"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:32", ".claude/rules/development-discipline.md:16"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:19", ".claude/rules/development-discipline.md:24"]}
    - {kind: duplicate, places: ["CLAUDE.md:57", ".claude/CLAUDE.md:20"]}
    - {kind: duplicate, places: ["CLAUDE.md:58", ".claude/CLAUDE.md:25", ".claude/rules/design-system.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:59", ".claude/CLAUDE.md:45", ".claude/rules/design-system.md:16", ".claude/rules/design-system.md:29"]}
    - {kind: duplicate, places: ["CLAUDE.md:60", ".claude/CLAUDE.md:42", ".claude/rules/design-system.md:14"]}
    - {kind: duplicate, places: ["CLAUDE.md:61", ".claude/CLAUDE.md:42", ".claude/rules/design-system.md:13"]}
    - {kind: duplicate, places: ["CLAUDE.md:47", ".claude/CLAUDE.md:42", ".claude/rules/design-system.md:17"]}
    - {kind: duplicate, places: ["CLAUDE.md:51", ".claude/CLAUDE.md:46"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:44", ".claude/rules/design-system.md:23", ".claude/rules/design-system.md:24"]}
    - {kind: duplicate, places: ["CLAUDE.md:79", ".claude/CLAUDE.md:32"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:24", ".claude/CLAUDE.md:38", "CLAUDE.md:138"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:121", ".claude/rules/development-discipline.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:91", "CLAUDE.md:112"]}
    - {kind: conflict, places: ["CLAUDE.md:79", "CLAUDE.md:83", "CLAUDE.md:84", "CLAUDE.md:85", "CLAUDE.md:86", "CLAUDE.md:87"]}
    - {kind: duplicate, places: ["AGENTS.md:72", "AGENTS.md:91"]}
    - {kind: duplicate, places: ["AGENTS.md:12", "AGENTS.md:45"]}
    - {kind: duplicate, places: ["AGENTS.md:71", "AGENTS.md:141"]}
    - {kind: story, places: [".claude/CLAUDE.md:55"]}
    - {kind: story, places: ["AGENTS.md:62"]}
    - {kind: story, places: ["CLAUDE.md:10"]}
    - {kind: story, places: ["AGENTS.md:15"]}
    - {kind: retire, places: [".claude/CLAUDE.md:38"]}
- repository: Luis-Gordon/flashcard-tools
  commit: "7bf2629f47b9b5d73dcfa19c0d43616b9a4f289b"
  files:
    - CLAUDE.md
    - AGENTS.md
    - GEMINI.md
    - .claude/rules/anki-patterns.md
    - .claude/rules/api-client.md
    - .claude/rules/deployment.md
    - .claude/rules/prompts.md
    - .claude/rules/python.md
    - .claude/rules/react-patterns.md
    - .claude/rules/typescript.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:9", "CLAUDE.md:36"]}
    - {kind: duplicate, places: ["CLAUDE.md:8", ".claude/rules/anki-patterns.md:5"]}
    - {kind: duplicate, places: ["CLAUDE.md:39", ".claude/rules/anki-patterns.md:4"]}
    - {kind: duplicate, places: ["CLAUDE.md:12", ".claude/rules/api-client.md:5"]}
    - {kind: duplicate, places: ["CLAUDE.md:13", ".claude/rules/api-client.md:4"]}
    - {kind: duplicate, places: ["CLAUDE.md:17", ".claude/rules/deployment.md:4", ".claude/rules/typescript.md:6"]}
    - {kind: duplicate, places: ["CLAUDE.md:19", ".claude/rules/deployment.md:4"]}
    - {kind: duplicate, places: ["CLAUDE.md:21", ".claude/rules/deployment.md:6"]}
    - {kind: duplicate, places: ["CLAUDE.md:22", ".claude/rules/deployment.md:5"]}
    - {kind: duplicate, places: ["CLAUDE.md:23", "CLAUDE.md:33", ".claude/rules/deployment.md:8"]}
    - {kind: duplicate, places: ["CLAUDE.md:11", "CLAUDE.md:38"]}
    - {kind: duplicate, places: ["GEMINI.md:95", "GEMINI.md:109"]}
    - {kind: duplicate, places: ["GEMINI.md:99", "GEMINI.md:110"]}
    - {kind: duplicate, places: ["GEMINI.md:12", "GEMINI.md:87"]}
    - {kind: drift, places: ["CLAUDE.md:32", "AGENTS.md:44", "GEMINI.md:105"]}
    - {kind: story, places: ["CLAUDE.md:17"]}
    - {kind: story, places: ["GEMINI.md:78"]}
- repository: MdMirzaShihab/PopularCanteenDisplay
  commit: "65332854a0323b8c1bf74785bf86edb02292cdd8"
  files:
    - CLAUDE.md
    - .claude/rules/architecture.md
    - .claude/rules/auth-roles.md
    - .claude/rules/code-conventions.md
    - .claude/rules/deployment.md
    - .claude/rules/styling.md
    - .claude/rules/terminology.md
    - .claude/rules/workflows.md
  labels:
    - {kind: conflict, places: ["CLAUDE.md:32", "CLAUDE.md:50", ".claude/rules/workflows.md:74", ".claude/rules/deployment.md:7", ".claude/rules/deployment.md:30", ".claude/rules/deployment.md:38"]}
    - {kind: conflict, places: ["CLAUDE.md:9", ".claude/rules/architecture.md:54", ".claude/rules/workflows.md:6"]}
    - {kind: duplicate, places: ["CLAUDE.md:13", ".claude/rules/architecture.md:61", ".claude/rules/terminology.md:87"]}
    - {kind: duplicate, places: ["CLAUDE.md:9", ".claude/rules/architecture.md:54"]}
    - {kind: duplicate, places: ["CLAUDE.md:9", ".claude/rules/architecture.md:59", ".claude/rules/auth-roles.md:16", ".claude/rules/terminology.md:95", ".claude/rules/deployment.md:52"]}
    - {kind: duplicate, places: ["CLAUDE.md:11", ".claude/rules/terminology.md:86", ".claude/rules/terminology.md:8", ".claude/rules/architecture.md:124"]}
    - {kind: duplicate, places: ["CLAUDE.md:24", ".claude/rules/workflows.md:76"]}
    - {kind: duplicate, places: ["CLAUDE.md:32", ".claude/rules/workflows.md:74"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:30", ".claude/rules/deployment.md:38"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:38", ".claude/rules/workflows.md:73"]}
    - {kind: duplicate, places: ["CLAUDE.md:50", ".claude/rules/deployment.md:7", ".claude/rules/workflows.md:72"]}
    - {kind: duplicate, places: ["CLAUDE.md:52", ".claude/rules/deployment.md:8", ".claude/rules/workflows.md:75"]}
    - {kind: duplicate, places: ["CLAUDE.md:52", ".claude/rules/deployment.md:46", ".claude/rules/workflows.md:75"]}
    - {kind: duplicate, places: ["CLAUDE.md:53", ".claude/rules/deployment.md:10"]}
    - {kind: duplicate, places: ["CLAUDE.md:54", "CLAUDE.md:55", ".claude/rules/deployment.md:14", ".claude/rules/workflows.md:72"]}
    - {kind: duplicate, places: ["CLAUDE.md:54", ".claude/rules/deployment.md:17", ".claude/rules/deployment.md:18", ".claude/rules/deployment.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:63", ".claude/rules/auth-roles.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:64", ".claude/rules/auth-roles.md:10"]}
    - {kind: duplicate, places: ["CLAUDE.md:65", ".claude/rules/auth-roles.md:11"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:121", ".claude/rules/terminology.md:5"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:122", ".claude/rules/terminology.md:6"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:123", ".claude/rules/terminology.md:7"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:125", ".claude/rules/terminology.md:14"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:133", ".claude/rules/auth-roles.md:40"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:140", ".claude/rules/auth-roles.md:37"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:151", ".claude/rules/terminology.md:63"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:148", ".claude/rules/terminology.md:62", ".claude/rules/terminology.md:91"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:161", ".claude/rules/terminology.md:48"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:162", ".claude/rules/terminology.md:49"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:168", ".claude/rules/deployment.md:53"]}
    - {kind: duplicate, places: [".claude/rules/auth-roles.md:15", ".claude/rules/terminology.md:71"]}
    - {kind: duplicate, places: [".claude/rules/auth-roles.md:23", ".claude/rules/terminology.md:92"]}
    - {kind: duplicate, places: [".claude/rules/code-conventions.md:92", ".claude/rules/code-conventions.md:97", ".claude/rules/terminology.md:94", ".claude/rules/workflows.md:59"]}
    - {kind: duplicate, places: [".claude/rules/code-conventions.md:41", ".claude/rules/workflows.md:19"]}
    - {kind: duplicate, places: [".claude/rules/code-conventions.md:20", ".claude/rules/workflows.md:32"]}
    - {kind: duplicate, places: [".claude/rules/code-conventions.md:101", ".claude/rules/workflows.md:29"]}
    - {kind: duplicate, places: [".claude/rules/code-conventions.md:22", ".claude/rules/workflows.md:47"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:34", ".claude/rules/deployment.md:51"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:51", ".claude/rules/terminology.md:67"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:62", ".claude/rules/workflows.md:58"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:64", ".claude/rules/workflows.md:61"]}
    - {kind: duplicate, places: [".claude/rules/terminology.md:54", ".claude/rules/terminology.md:89"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:94", ".claude/rules/terminology.md:93"]}
    - {kind: duplicate, places: [".claude/rules/workflows.md:40", ".claude/rules/workflows.md:46", ".claude/rules/workflows.md:48"]}
- repository: MarkusNeusinger/pyplots
  commit: "663e98812274fff444cc98f588a299818d70d8c9"
  files:
    - CLAUDE.md
    - .github/copilot-instructions.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:11", "CLAUDE.md:115"]}
    - {kind: duplicate, places: ["CLAUDE.md:19", "CLAUDE.md:29"]}
    - {kind: duplicate, places: ["CLAUDE.md:35", "CLAUDE.md:47"]}
    - {kind: duplicate, places: ["CLAUDE.md:42", "CLAUDE.md:44", "CLAUDE.md:48"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:119", ".github/copilot-instructions.md:233"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:122", ".github/copilot-instructions.md:189"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:123", ".github/copilot-instructions.md:190", ".github/copilot-instructions.md:281"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:178", ".github/copilot-instructions.md:260"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:179", ".github/copilot-instructions.md:261"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:116", ".github/copilot-instructions.md:273"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:274", ".github/copilot-instructions.md:282"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:125", ".github/copilot-instructions.md:304"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:176", ".github/copilot-instructions.md:235"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:83", ".github/copilot-instructions.md:113"]}
    - {kind: conflict, places: [".github/copilot-instructions.md:139", ".github/copilot-instructions.md:156", ".github/copilot-instructions.md:158"]}
    - {kind: drift, places: ["CLAUDE.md:114", ".github/copilot-instructions.md:143"]}
- repository: unraid/api
  commit: "a00c99a55c6f16edc02f3e726a1b80930374f33d"
  files:
    - AGENTS.md
    - .cursor/rules/api-rules.mdc
    - .cursor/rules/default.mdc
    - .cursor/rules/no-comments.mdc
    - .cursor/rules/web-graphql.mdc
    - .cursor/rules/web-testing-rules.mdc
  labels:
    - {kind: duplicate, places: ["AGENTS.md:102", "AGENTS.md:103"]}
    - {kind: duplicate, places: ["AGENTS.md:126", "AGENTS.md:127", "AGENTS.md:128"]}
    - {kind: duplicate, places: ["AGENTS.md:127", "AGENTS.md:137"]}
    - {kind: duplicate, places: [".cursor/rules/default.mdc:6", ".cursor/rules/no-comments.mdc:6"]}
    - {kind: duplicate, places: [".cursor/rules/api-rules.mdc:13", ".cursor/rules/web-testing-rules.mdc:8"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:9", ".cursor/rules/web-testing-rules.mdc:67"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:20", ".cursor/rules/web-testing-rules.mdc:90", ".cursor/rules/web-testing-rules.mdc:178"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:94", ".cursor/rules/web-testing-rules.mdc:194"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:105", ".cursor/rules/web-testing-rules.mdc:145"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:13", ".cursor/rules/web-testing-rules.mdc:151"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:152", ".cursor/rules/web-testing-rules.mdc:193"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:177", ".cursor/rules/web-testing-rules.mdc:224"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:176", ".cursor/rules/web-testing-rules.mdc:225"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:198", ".cursor/rules/web-testing-rules.mdc:242"]}
    - {kind: duplicate, places: [".cursor/rules/web-testing-rules.mdc:199", ".cursor/rules/web-testing-rules.mdc:243"]}
    - {kind: conflict, places: [".cursor/rules/web-testing-rules.mdc:147", ".cursor/rules/web-testing-rules.mdc:241"]}
    - {kind: conflict, places: [".cursor/rules/web-testing-rules.mdc:15", ".cursor/rules/web-testing-rules.mdc:95"]}
    - {kind: drift, places: ["AGENTS.md:11", ".cursor/rules/web-testing-rules.mdc:12"]}
- repository: synonymdev/bitkit-ios
  commit: "2dcedad801cf72fd2dc539ce7483850d9af6f92b"
  files:
    - AGENTS.md
    - .github/copilot-instructions.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:106", "AGENTS.md:114"]}
    - {kind: duplicate, places: ["AGENTS.md:118", "AGENTS.md:302"]}
    - {kind: duplicate, places: ["AGENTS.md:107", "AGENTS.md:301"]}
    - {kind: duplicate, places: ["AGENTS.md:181", "AGENTS.md:226"]}
    - {kind: duplicate, places: ["AGENTS.md:247", "AGENTS.md:303"]}
    - {kind: duplicate, places: ["AGENTS.md:168", "AGENTS.md:314"]}
    - {kind: duplicate, places: ["AGENTS.md:169", "AGENTS.md:307"]}
    - {kind: duplicate, places: ["AGENTS.md:234", "AGENTS.md:308"]}
    - {kind: duplicate, places: ["AGENTS.md:91", "AGENTS.md:322"]}
    - {kind: duplicate, places: ["AGENTS.md:287", "AGENTS.md:291"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:7", ".github/copilot-instructions.md:25", ".github/copilot-instructions.md:55", ".github/copilot-instructions.md:78"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:17", ".github/copilot-instructions.md:68"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:76", ".github/copilot-instructions.md:109"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:46", ".github/copilot-instructions.md:53"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:5", ".github/copilot-instructions.md:15"]}
    - {kind: drift, places: ["AGENTS.md:186", "AGENTS.md:299", ".github/copilot-instructions.md:5"]}
- repository: stacklok/toolhive-studio
  commit: "1e52bcb1e258f308a1c5dbcbd6e2ab3d5375b728"
  files:
    - AGENTS.md
    - CLAUDE.md
    - .github/copilot-instructions.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:27"]}
    - {kind: duplicate, places: ["CLAUDE.md:29", "CLAUDE.md:33"]}
    - {kind: duplicate, places: ["CLAUDE.md:27", "CLAUDE.md:34"]}
    - {kind: duplicate, places: ["CLAUDE.md:44", "CLAUDE.md:46", "CLAUDE.md:64"]}
    - {kind: duplicate, places: ["CLAUDE.md:43", "CLAUDE.md:47"]}
    - {kind: conflict, places: [".github/copilot-instructions.md:12", ".github/copilot-instructions.md:82", ".github/copilot-instructions.md:49", ".github/copilot-instructions.md:51"]}
    - {kind: drift, places: [".github/copilot-instructions.md:5", "CLAUDE.md:65"]}
    - {kind: drift, places: [".github/copilot-instructions.md:11", "CLAUDE.md:64"]}
    - {kind: drift, places: [".github/copilot-instructions.md:82", "CLAUDE.md:53", "CLAUDE.md:54", "CLAUDE.md:60"]}
- repository: dlorenc/multiclaude
  commit: "dfad1a58343bceaf20017fe93cfad55af54550d1"
  files:
    - CLAUDE.md
    - docs/AGENTS.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:213", "CLAUDE.md:237"]}
    - {kind: duplicate, places: ["CLAUDE.md:219", "CLAUDE.md:227"]}
    - {kind: duplicate, places: ["CLAUDE.md:74", "CLAUDE.md:103"]}
    - {kind: duplicate, places: ["CLAUDE.md:97", "CLAUDE.md:230"]}
    - {kind: duplicate, places: ["CLAUDE.md:106", "CLAUDE.md:107", "CLAUDE.md:218"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:40", "docs/AGENTS.md:42"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:26", "docs/AGENTS.md:46"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:99", "docs/AGENTS.md:386"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:107", "docs/AGENTS.md:109"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:127", "docs/AGENTS.md:156"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:173", "docs/AGENTS.md:197"]}
    - {kind: duplicate, places: ["docs/AGENTS.md:232", "docs/AGENTS.md:430"]}
- repository: njbrake/agent-of-empires
  commit: "2c3f897b67c5ab8fbf9e6f37a876632958c1d939"
  files:
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:35", "AGENTS.md:54", "AGENTS.md:115"]}
    - {kind: duplicate, places: ["AGENTS.md:33", "AGENTS.md:43"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "AGENTS.md:46"]}
    - {kind: duplicate, places: ["AGENTS.md:90", "AGENTS.md:116"]}
    - {kind: duplicate, places: ["AGENTS.md:20", "AGENTS.md:64"]}
    - {kind: duplicate, places: ["AGENTS.md:21", "AGENTS.md:71"]}
    - {kind: duplicate, places: ["AGENTS.md:82", "AGENTS.md:86"]}
    - {kind: duplicate, places: ["AGENTS.md:92", "AGENTS.md:121"]}
    - {kind: duplicate, places: ["AGENTS.md:123", "AGENTS.md:128"]}
- repository: coollabsio/coolify
  commit: "379abb252621f34b318190bd49b614aed9818716"
  files:
    - AGENTS.md
    - .cursor/rules/coolify-ai-docs.mdc
  labels:
    - {kind: duplicate, places: ["AGENTS.md:70", "AGENTS.md:85"]}
    - {kind: duplicate, places: ["AGENTS.md:86", "AGENTS.md:152"]}
    - {kind: duplicate, places: ["AGENTS.md:109", "AGENTS.md:134"]}
    - {kind: duplicate, places: ["AGENTS.md:122", "AGENTS.md:178"]}
    - {kind: duplicate, places: ["AGENTS.md:175", "AGENTS.md:317", "AGENTS.md:319"]}
    - {kind: duplicate, places: ["AGENTS.md:177", "AGENTS.md:294", "AGENTS.md:295"]}
    - {kind: duplicate, places: ["AGENTS.md:179", "AGENTS.md:381"]}
    - {kind: duplicate, places: ["AGENTS.md:180", "AGENTS.md:310"]}
    - {kind: duplicate, places: ["AGENTS.md:181", "AGENTS.md:226"]}
    - {kind: duplicate, places: ["AGENTS.md:168", "AGENTS.md:171", "AGENTS.md:353"]}
    - {kind: duplicate, places: ["AGENTS.md:169", "AGENTS.md:355", "AGENTS.md:357"]}
    - {kind: duplicate, places: ["AGENTS.md:170", "AGENTS.md:356"]}
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:348"]}
    - {kind: duplicate, places: ["AGENTS.md:265", "AGENTS.md:347"]}
    - {kind: duplicate, places: ["AGENTS.md:279", "AGENTS.md:317"]}
    - {kind: duplicate, places: ["AGENTS.md:162", "AGENTS.md:374"]}
    - {kind: duplicate, places: ["AGENTS.md:311", "AGENTS.md:390"]}
    - {kind: duplicate, places: ["AGENTS.md:177", "AGENTS.md:201"]}
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:203"]}
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:109", "AGENTS.md:162", "AGENTS.md:211"]}
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:164", "AGENTS.md:218"]}
    - {kind: duplicate, places: ["AGENTS.md:70", "AGENTS.md:213"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "AGENTS.md:102"]}
    - {kind: duplicate, places: [".cursor/rules/coolify-ai-docs.mdc:23", ".cursor/rules/coolify-ai-docs.mdc:92", ".cursor/rules/coolify-ai-docs.mdc:143"]}
    - {kind: duplicate, places: [".cursor/rules/coolify-ai-docs.mdc:59", ".cursor/rules/coolify-ai-docs.mdc:107", ".cursor/rules/coolify-ai-docs.mdc:135"]}
    - {kind: duplicate, places: [".cursor/rules/coolify-ai-docs.mdc:119", ".cursor/rules/coolify-ai-docs.mdc:134"]}
    - {kind: duplicate, places: [".cursor/rules/coolify-ai-docs.mdc:10", ".cursor/rules/coolify-ai-docs.mdc:20", ".cursor/rules/coolify-ai-docs.mdc:156"]}
    - {kind: duplicate, places: [".cursor/rules/coolify-ai-docs.mdc:67", ".cursor/rules/coolify-ai-docs.mdc:80", ".cursor/rules/coolify-ai-docs.mdc:110", ".cursor/rules/coolify-ai-docs.mdc:136"]}
    - {kind: duplicate, places: [".cursor/rules/coolify-ai-docs.mdc:31", ".cursor/rules/coolify-ai-docs.mdc:84", ".cursor/rules/coolify-ai-docs.mdc:142"]}
    - {kind: duplicate, places: [".cursor/rules/coolify-ai-docs.mdc:30", ".cursor/rules/coolify-ai-docs.mdc:57", ".cursor/rules/coolify-ai-docs.mdc:141"]}
    - {kind: duplicate, places: [".cursor/rules/coolify-ai-docs.mdc:132", ".cursor/rules/coolify-ai-docs.mdc:149"]}
    - {kind: drift, places: ["AGENTS.md:177", "AGENTS.md:201", ".cursor/rules/coolify-ai-docs.mdc:93"]}
    - {kind: drift, places: ["AGENTS.md:311", "AGENTS.md:390", ".cursor/rules/coolify-ai-docs.mdc:52", ".cursor/rules/coolify-ai-docs.mdc:59", ".cursor/rules/coolify-ai-docs.mdc:107"]}
- repository: FluidInference/FluidAudio
  commit: "8a2bf2c074a227b25baef2185a00faa3f6865d10"
  files:
    - CLAUDE.md
    - AGENTS.md
    - .github/copilot-instructions.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:13", "CLAUDE.md:14", "CLAUDE.md:171"]}
    - {kind: duplicate, places: ["CLAUDE.md:19", "CLAUDE.md:35"]}
    - {kind: duplicate, places: ["CLAUDE.md:43", "CLAUDE.md:48"]}
    - {kind: duplicate, places: ["CLAUDE.md:68", "CLAUDE.md:74"]}
    - {kind: duplicate, places: ["CLAUDE.md:161", "CLAUDE.md:172"]}
    - {kind: duplicate, places: ["CLAUDE.md:175", "CLAUDE.md:181"]}
    - {kind: duplicate, places: ["AGENTS.md:24", "AGENTS.md:37"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:24", ".github/copilot-instructions.md:37"]}
- repository: KaKebe-Technologies-Limited/iwalu-erp
  commit: "7cbcb51811cee6131237d64b3c16c41ca5e9b8a3"
  files:
    - CLAUDE.md
    - GEMINI.md
    - backend/CLAUDE.md
    - backend/GEMINI.md
    - frontend/CLAUDE.md
    - frontend/GEMINI.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:8", "CLAUDE.md:503"]}
    - {kind: duplicate, places: ["CLAUDE.md:9", "CLAUDE.md:504"]}
    - {kind: duplicate, places: ["CLAUDE.md:94", "CLAUDE.md:95", "backend/CLAUDE.md:62"]}
    - {kind: duplicate, places: ["CLAUDE.md:352", "CLAUDE.md:398"]}
    - {kind: duplicate, places: ["CLAUDE.md:350", "CLAUDE.md:403", "CLAUDE.md:441"]}
    - {kind: duplicate, places: ["CLAUDE.md:402", "CLAUDE.md:484", "backend/CLAUDE.md:36"]}
    - {kind: duplicate, places: ["CLAUDE.md:485", "backend/CLAUDE.md:47"]}
    - {kind: duplicate, places: ["CLAUDE.md:483", "backend/CLAUDE.md:38"]}
    - {kind: duplicate, places: ["CLAUDE.md:416", "backend/CLAUDE.md:183"]}
    - {kind: duplicate, places: ["CLAUDE.md:435", "backend/CLAUDE.md:178"]}
    - {kind: duplicate, places: ["CLAUDE.md:270", "CLAUDE.md:422"]}
    - {kind: duplicate, places: ["CLAUDE.md:271", "CLAUDE.md:348", "frontend/CLAUDE.md:245"]}
    - {kind: duplicate, places: ["CLAUDE.md:349", "frontend/CLAUDE.md:245"]}
    - {kind: duplicate, places: ["backend/CLAUDE.md:168", "backend/CLAUDE.md:177", "backend/CLAUDE.md:188"]}
    - {kind: duplicate, places: ["backend/CLAUDE.md:169", "backend/CLAUDE.md:187"]}
    - {kind: duplicate, places: ["backend/CLAUDE.md:173", "backend/CLAUDE.md:189"]}
    - {kind: duplicate, places: ["backend/CLAUDE.md:182", "backend/CLAUDE.md:188"]}
    - {kind: duplicate, places: ["backend/CLAUDE.md:114", "backend/CLAUDE.md:181"]}
    - {kind: duplicate, places: ["frontend/CLAUDE.md:5", "frontend/CLAUDE.md:17", "frontend/CLAUDE.md:18", "frontend/CLAUDE.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:514", "frontend/CLAUDE.md:33"]}
    - {kind: duplicate, places: ["CLAUDE.md:510", "frontend/CLAUDE.md:34"]}
    - {kind: duplicate, places: ["CLAUDE.md:512", "frontend/CLAUDE.md:35"]}
    - {kind: duplicate, places: ["frontend/CLAUDE.md:125", "frontend/CLAUDE.md:247"]}
    - {kind: duplicate, places: ["frontend/CLAUDE.md:243", "frontend/CLAUDE.md:247"]}
    - {kind: duplicate, places: ["frontend/CLAUDE.md:75", "frontend/CLAUDE.md:113"]}
    - {kind: duplicate, places: ["frontend/CLAUDE.md:82", "frontend/CLAUDE.md:117"]}
    - {kind: duplicate, places: ["frontend/CLAUDE.md:80", "frontend/CLAUDE.md:117"]}
    - {kind: duplicate, places: ["GEMINI.md:7", "GEMINI.md:8", "GEMINI.md:80"]}
    - {kind: duplicate, places: ["GEMINI.md:67", "frontend/GEMINI.md:9"]}
    - {kind: duplicate, places: ["GEMINI.md:68", "frontend/GEMINI.md:10"]}
    - {kind: duplicate, places: ["GEMINI.md:69", "frontend/GEMINI.md:27", "frontend/GEMINI.md:28"]}
    - {kind: conflict, places: ["CLAUDE.md:8", "CLAUDE.md:9", "CLAUDE.md:503", "CLAUDE.md:504", "backend/CLAUDE.md:158"]}
    - {kind: drift, places: ["CLAUDE.md:8", "CLAUDE.md:9", "CLAUDE.md:503", "CLAUDE.md:504", "GEMINI.md:7", "GEMINI.md:8", "GEMINI.md:80"]}
    - {kind: drift, places: ["CLAUDE.md:367", "CLAUDE.md:491", "frontend/GEMINI.md:17"]}
    - {kind: retire, places: ["backend/CLAUDE.md:150"]}
    - {kind: retire, places: ["backend/CLAUDE.md:151"]}
    - {kind: retire, places: ["backend/CLAUDE.md:152"]}
    - {kind: retire, places: ["backend/CLAUDE.md:158"]}
    - {kind: story, places: ["backend/CLAUDE.md:85"]}
- repository: BeehiveInnovations/zen-mcp-server
  commit: "bcfaccecd490859fe189f45df4cf5b8e102d7874"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:9", "CLAUDE.md:241", "CLAUDE.md:245", "CLAUDE.md:253", "CLAUDE.md:320"]}
    - {kind: duplicate, places: ["CLAUDE.md:120", "CLAUDE.md:250"]}
    - {kind: duplicate, places: ["CLAUDE.md:23", "CLAUDE.md:235"]}
    - {kind: duplicate, places: ["CLAUDE.md:141", "CLAUDE.md:174"]}
    - {kind: duplicate, places: ["CLAUDE.md:142", "CLAUDE.md:186"]}
    - {kind: duplicate, places: ["CLAUDE.md:146", "CLAUDE.md:183"]}
    - {kind: conflict, places: ["CLAUDE.md:26", "CLAUDE.md:235"]}
    - {kind: drift, places: ["AGENTS.md:37", "CLAUDE.md:246", "CLAUDE.md:254"]}
- repository: doobidoo/mcp-memory-service
  commit: "2e193783594cc9292682fcf4789328a6badbfd7d"
  files:
    - AGENTS.md
    - CLAUDE.md
    - archive/docs-root-cleanup-2026-04-02/tasks-tool-optimization/CLAUDE.md
    - docs/guides/AGENTS.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:12", "CLAUDE.md:22", "CLAUDE.md:437"]}
    - {kind: duplicate, places: ["CLAUDE.md:12", "CLAUDE.md:623"]}
    - {kind: duplicate, places: ["CLAUDE.md:42", "CLAUDE.md:427", "CLAUDE.md:430", "CLAUDE.md:601"]}
    - {kind: duplicate, places: ["CLAUDE.md:417", "CLAUDE.md:426", "CLAUDE.md:627"]}
    - {kind: duplicate, places: ["CLAUDE.md:350", "CLAUDE.md:539"]}
    - {kind: duplicate, places: ["CLAUDE.md:352", "CLAUDE.md:542"]}
    - {kind: duplicate, places: ["CLAUDE.md:58", "CLAUDE.md:80", "CLAUDE.md:95", "CLAUDE.md:348"]}
    - {kind: duplicate, places: ["CLAUDE.md:182", "CLAUDE.md:191"]}
    - {kind: duplicate, places: ["CLAUDE.md:172", "CLAUDE.md:581"]}
    - {kind: duplicate, places: ["CLAUDE.md:247", "CLAUDE.md:582"]}
    - {kind: duplicate, places: ["CLAUDE.md:186", "CLAUDE.md:580"]}
    - {kind: duplicate, places: ["CLAUDE.md:216", "CLAUDE.md:584"]}
    - {kind: duplicate, places: ["CLAUDE.md:393", "CLAUDE.md:408"]}
    - {kind: duplicate, places: ["CLAUDE.md:394", "CLAUDE.md:398"]}
    - {kind: duplicate, places: ["CLAUDE.md:40", "CLAUDE.md:602"]}
    - {kind: duplicate, places: ["CLAUDE.md:245", "CLAUDE.md:462"]}
    - {kind: duplicate, places: ["CLAUDE.md:431", "CLAUDE.md:562"]}
    - {kind: duplicate, places: ["CLAUDE.md:468", "CLAUDE.md:512"]}
    - {kind: duplicate, places: ["CLAUDE.md:423", "CLAUDE.md:624"]}
    - {kind: duplicate, places: ["CLAUDE.md:203", "CLAUDE.md:208"]}
    - {kind: duplicate, places: ["CLAUDE.md:178", "CLAUDE.md:575"]}
    - {kind: duplicate, places: ["CLAUDE.md:258", "CLAUDE.md:574"]}
    - {kind: duplicate, places: ["CLAUDE.md:182", "CLAUDE.md:403", "CLAUDE.md:571"]}
    - {kind: duplicate, places: ["CLAUDE.md:404", "CLAUDE.md:572"]}
    - {kind: duplicate, places: ["CLAUDE.md:527", "CLAUDE.md:528"]}
    - {kind: duplicate, places: ["CLAUDE.md:523", "CLAUDE.md:526"]}
    - {kind: duplicate, places: ["docs/guides/AGENTS.md:29", "docs/guides/AGENTS.md:33"]}
    - {kind: duplicate, places: ["docs/guides/AGENTS.md:64", "docs/guides/AGENTS.md:71"]}
    - {kind: duplicate, places: ["docs/guides/AGENTS.md:75", "docs/guides/AGENTS.md:93"]}
    - {kind: conflict, places: ["CLAUDE.md:48", "CLAUDE.md:262"]}
    - {kind: conflict, places: ["CLAUDE.md:50", "CLAUDE.md:171"]}
    - {kind: drift, places: ["CLAUDE.md:182", "CLAUDE.md:191", "CLAUDE.md:450", "docs/guides/AGENTS.md:75"]}
    - {kind: drift, places: ["CLAUDE.md:168", "CLAUDE.md:171", "docs/guides/AGENTS.md:77"]}
    - {kind: story, places: ["CLAUDE.md:289"]}
    - {kind: story, places: ["CLAUDE.md:470", "CLAUDE.md:508", "CLAUDE.md:509", "CLAUDE.md:510"]}
- repository: Azmekk/Vidra
  commit: "1d394063c226f7e33118e929c27f72fd89ec5a37"
  files:
    - CLAUDE.md
    - GEMINI.md
    - backend/GEMINI.md
    - frontend/GEMINI.md
  labels:
    - {kind: duplicate, places: ["GEMINI.md:3", "GEMINI.md:38", "backend/GEMINI.md:3", "backend/GEMINI.md:15"]}
    - {kind: duplicate, places: ["GEMINI.md:34", "backend/GEMINI.md:8"]}
    - {kind: duplicate, places: ["GEMINI.md:35", "backend/GEMINI.md:9"]}
    - {kind: duplicate, places: ["GEMINI.md:36", "backend/GEMINI.md:10", "backend/GEMINI.md:11", "backend/GEMINI.md:12"]}
    - {kind: duplicate, places: ["GEMINI.md:37", "backend/GEMINI.md:13"]}
    - {kind: duplicate, places: ["GEMINI.md:39", "backend/GEMINI.md:14"]}
    - {kind: duplicate, places: ["GEMINI.md:43", "backend/GEMINI.md:32"]}
    - {kind: duplicate, places: ["GEMINI.md:44", "GEMINI.md:78", "backend/GEMINI.md:35"]}
    - {kind: duplicate, places: ["GEMINI.md:45", "GEMINI.md:72", "backend/GEMINI.md:36"]}
    - {kind: duplicate, places: ["GEMINI.md:76", "backend/GEMINI.md:37"]}
    - {kind: duplicate, places: ["GEMINI.md:42", "backend/GEMINI.md:40"]}
    - {kind: duplicate, places: ["GEMINI.md:54", "GEMINI.md:82", "frontend/GEMINI.md:7", "frontend/GEMINI.md:51"]}
    - {kind: duplicate, places: ["GEMINI.md:55", "frontend/GEMINI.md:3", "frontend/GEMINI.md:8"]}
    - {kind: duplicate, places: ["GEMINI.md:56", "frontend/GEMINI.md:3", "frontend/GEMINI.md:9", "frontend/GEMINI.md:53"]}
    - {kind: duplicate, places: ["GEMINI.md:57", "frontend/GEMINI.md:10"]}
    - {kind: duplicate, places: ["GEMINI.md:58", "backend/GEMINI.md:48", "frontend/GEMINI.md:11", "frontend/GEMINI.md:49"]}
    - {kind: duplicate, places: ["GEMINI.md:64", "GEMINI.md:73", "frontend/GEMINI.md:15", "frontend/GEMINI.md:24", "frontend/GEMINI.md:41"]}
    - {kind: duplicate, places: ["GEMINI.md:83", "frontend/GEMINI.md:17", "frontend/GEMINI.md:52"]}
    - {kind: duplicate, places: ["GEMINI.md:85", "backend/GEMINI.md:51"]}
    - {kind: duplicate, places: ["backend/GEMINI.md:46", "frontend/GEMINI.md:50"]}
    - {kind: duplicate, places: ["GEMINI.md:31", "backend/GEMINI.md:6"]}
    - {kind: duplicate, places: ["backend/GEMINI.md:22", "backend/GEMINI.md:41"]}
    - {kind: duplicate, places: ["GEMINI.md:77", "backend/GEMINI.md:26"]}
    - {kind: duplicate, places: ["CLAUDE.md:65", "CLAUDE.md:94"]}
- repository: ilude/menos
  commit: "2fde18599186b3432b2b70885dbebc6c5fa2ea27"
  files:
    - .claude/CLAUDE.md
    - .claude/rules/api-reference.md
    - .claude/rules/architecture.md
    - .claude/rules/deployment.md
    - .claude/rules/dev-commands.md
    - .claude/rules/gotchas.md
    - .claude/rules/migrations.md
    - .claude/rules/schema.md
    - .claude/rules/test-content.md
    - .claude/rules/troubleshooting.md
    - .claude/rules/versioning.md
  labels:
    - {kind: duplicate, places: [".claude/CLAUDE.md:24", ".claude/rules/gotchas.md:38"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:25", ".claude/rules/gotchas.md:44", ".claude/CLAUDE.md:46"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:26", ".claude/rules/gotchas.md:41", ".claude/rules/gotchas.md:42", ".claude/rules/gotchas.md:22"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:27", ".claude/rules/gotchas.md:48", ".claude/rules/gotchas.md:49", ".claude/rules/gotchas.md:53"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:40", ".claude/rules/gotchas.md:57"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:31", ".claude/CLAUDE.md:48"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:37", ".claude/CLAUDE.md:45"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:41", ".claude/rules/gotchas.md:10"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:34", ".claude/rules/migrations.md:39"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:76", ".claude/rules/schema.md:76"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:76", ".claude/rules/schema.md:67"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:22", ".claude/rules/schema.md:64"]}
    - {kind: duplicate, places: [".claude/rules/api-reference.md:49", ".claude/rules/api-reference.md:62", ".claude/rules/api-reference.md:81", ".claude/rules/gotchas.md:34", ".claude/rules/test-content.md:4", ".claude/rules/test-content.md:7", ".claude/rules/test-content.md:8", ".claude/rules/test-content.md:36"]}
    - {kind: duplicate, places: [".claude/rules/api-reference.md:61", ".claude/rules/api-reference.md:82", ".claude/rules/gotchas.md:34", ".claude/rules/test-content.md:14", ".claude/rules/test-content.md:15", ".claude/rules/test-content.md:35"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:34", ".claude/rules/test-content.md:18"]}
    - {kind: duplicate, places: [".claude/rules/api-reference.md:41", ".claude/rules/architecture.md:70"]}
    - {kind: duplicate, places: [".claude/rules/api-reference.md:55", ".claude/rules/api-reference.md:93"]}
    - {kind: duplicate, places: [".claude/rules/api-reference.md:94", ".claude/rules/api-reference.md:98"]}
    - {kind: duplicate, places: [".claude/rules/api-reference.md:55", ".claude/rules/api-reference.md:101"]}
    - {kind: duplicate, places: [".claude/rules/dev-commands.md:63", ".claude/rules/versioning.md:15"]}
    - {kind: duplicate, places: [".claude/rules/dev-commands.md:31", ".claude/rules/dev-commands.md:35"]}
    - {kind: duplicate, places: [".claude/rules/deployment.md:28", ".claude/rules/deployment.md:35"]}
    - {kind: duplicate, places: [".claude/rules/dev-commands.md:3", ".claude/rules/schema.md:74"]}
- repository: jordandf-code/promotion-app
  commit: "39a0bd9ae30792cb84130c8eba7915e627832834"
  files:
    - CLAUDE.md
    - .claude/rules/commit-checklist.md
    - .claude/rules/gotchas.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:10", "CLAUDE.md:69", ".claude/rules/gotchas.md:4"]}
    - {kind: duplicate, places: ["CLAUDE.md:101", ".claude/rules/gotchas.md:13", ".claude/rules/gotchas.md:14"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:8", ".claude/rules/gotchas.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:9", "CLAUDE.md:56"]}
    - {kind: duplicate, places: ["CLAUDE.md:3", "CLAUDE.md:7", "CLAUDE.md:8", "CLAUDE.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:75", "CLAUDE.md:94"]}
    - {kind: conflict, places: ["CLAUDE.md:101", ".claude/rules/gotchas.md:10"]}
    - {kind: story, places: ["CLAUDE.md:101"]}
- repository: jeffskinnerbox/makersmiths-turtlebot3
  commit: "71b2d494308c15ce03f6d02e3285c42c3811a3b3"
  files:
    - CLAUDE.md
    - .claude/rules/git-commit.md
    - .claude/rules/gotchas.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:13", ".claude/rules/gotchas.md:16"]}
    - {kind: duplicate, places: ["CLAUDE.md:15", "CLAUDE.md:40", ".claude/rules/gotchas.md:24"]}
    - {kind: duplicate, places: ["CLAUDE.md:15", ".claude/rules/gotchas.md:25"]}
    - {kind: duplicate, places: ["CLAUDE.md:15", ".claude/rules/gotchas.md:15"]}
    - {kind: duplicate, places: ["CLAUDE.md:41", ".claude/rules/gotchas.md:20"]}
    - {kind: duplicate, places: ["CLAUDE.md:42", ".claude/rules/gotchas.md:21"]}
    - {kind: duplicate, places: ["CLAUDE.md:43", ".claude/rules/gotchas.md:28"]}
    - {kind: duplicate, places: ["CLAUDE.md:44", ".claude/rules/gotchas.md:18"]}
    - {kind: duplicate, places: ["CLAUDE.md:44", ".claude/rules/gotchas.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:45", ".claude/rules/gotchas.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:46", ".claude/rules/gotchas.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:47", "CLAUDE.md:48"]}
    - {kind: duplicate, places: ["CLAUDE.md:159", ".claude/rules/gotchas.md:13"]}
    - {kind: duplicate, places: ["CLAUDE.md:160", ".claude/rules/gotchas.md:14"]}
    - {kind: duplicate, places: ["CLAUDE.md:161", ".claude/rules/gotchas.md:17"]}
    - {kind: duplicate, places: ["CLAUDE.md:162", ".claude/rules/gotchas.md:29"]}
    - {kind: duplicate, places: ["CLAUDE.md:163", ".claude/rules/gotchas.md:27"]}
    - {kind: duplicate, places: ["CLAUDE.md:164", ".claude/rules/gotchas.md:5"]}
    - {kind: duplicate, places: ["CLAUDE.md:165", ".claude/rules/gotchas.md:4"]}
    - {kind: duplicate, places: ["CLAUDE.md:19", "CLAUDE.md:55", "CLAUDE.md:171"]}
    - {kind: duplicate, places: ["CLAUDE.md:25", "CLAUDE.md:173"]}
- repository: cxrobx/DiskSight
  commit: "bf91387721f4b3abf67f10c1530f1753f60133e0"
  files:
    - CLAUDE.md
    - .claude/rules/architecture.md
    - .claude/rules/gotchas.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:9", "CLAUDE.md:10", "CLAUDE.md:11", "CLAUDE.md:12", "CLAUDE.md:13", "CLAUDE.md:14", ".claude/rules/architecture.md:3"]}
    - {kind: duplicate, places: ["CLAUDE.md:37", ".claude/rules/architecture.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:38", "CLAUDE.md:59", ".claude/rules/architecture.md:8"]}
    - {kind: duplicate, places: ["CLAUDE.md:39", "CLAUDE.md:91", ".claude/rules/architecture.md:10", ".claude/rules/architecture.md:16"]}
    - {kind: duplicate, places: ["CLAUDE.md:40", ".claude/rules/architecture.md:11"]}
    - {kind: duplicate, places: ["CLAUDE.md:41", ".claude/rules/architecture.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:92", ".claude/rules/gotchas.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:93", ".claude/rules/gotchas.md:26"]}
    - {kind: duplicate, places: ["CLAUDE.md:94", ".claude/rules/architecture.md:46"]}
    - {kind: duplicate, places: ["CLAUDE.md:95", ".claude/rules/gotchas.md:42"]}
    - {kind: duplicate, places: ["CLAUDE.md:96", ".claude/rules/gotchas.md:45"]}
    - {kind: duplicate, places: ["CLAUDE.md:97", ".claude/rules/gotchas.md:71"]}
    - {kind: duplicate, places: ["CLAUDE.md:98", ".claude/rules/architecture.md:49"]}
    - {kind: duplicate, places: ["CLAUDE.md:99", ".claude/rules/gotchas.md:29"]}
    - {kind: duplicate, places: ["CLAUDE.md:99", ".claude/rules/gotchas.md:32"]}
    - {kind: duplicate, places: ["CLAUDE.md:100", ".claude/rules/architecture.md:52"]}
    - {kind: duplicate, places: ["CLAUDE.md:100", ".claude/rules/architecture.md:53"]}
    - {kind: duplicate, places: ["CLAUDE.md:101", ".claude/rules/architecture.md:30", ".claude/rules/architecture.md:38", ".claude/rules/architecture.md:39", ".claude/rules/gotchas.md:74"]}
    - {kind: duplicate, places: ["CLAUDE.md:101", ".claude/rules/architecture.md:34", ".claude/rules/gotchas.md:77"]}
    - {kind: duplicate, places: ["CLAUDE.md:101", ".claude/rules/architecture.md:31", ".claude/rules/gotchas.md:80"]}
    - {kind: duplicate, places: ["CLAUDE.md:102", ".claude/rules/architecture.md:16", ".claude/rules/architecture.md:38", ".claude/rules/gotchas.md:83"]}
    - {kind: duplicate, places: ["CLAUDE.md:103", ".claude/rules/architecture.md:35", ".claude/rules/gotchas.md:93"]}
    - {kind: duplicate, places: ["CLAUDE.md:103", ".claude/rules/architecture.md:54", ".claude/rules/gotchas.md:93"]}
    - {kind: duplicate, places: ["CLAUDE.md:104", ".claude/rules/architecture.md:17", ".claude/rules/architecture.md:18", ".claude/rules/gotchas.md:86"]}
    - {kind: duplicate, places: ["CLAUDE.md:105", ".claude/rules/architecture.md:24", ".claude/rules/gotchas.md:48"]}
    - {kind: duplicate, places: ["CLAUDE.md:106", ".claude/rules/architecture.md:25", ".claude/rules/gotchas.md:51"]}
    - {kind: duplicate, places: ["CLAUDE.md:107", ".claude/rules/architecture.md:32", ".claude/rules/architecture.md:33", ".claude/rules/architecture.md:40", ".claude/rules/gotchas.md:96"]}
    - {kind: duplicate, places: ["CLAUDE.md:107", ".claude/rules/architecture.md:33"]}
    - {kind: duplicate, places: ["CLAUDE.md:107", ".claude/rules/architecture.md:67", ".claude/rules/gotchas.md:96"]}
    - {kind: duplicate, places: ["CLAUDE.md:107", ".claude/rules/architecture.md:56"]}
    - {kind: duplicate, places: ["CLAUDE.md:107", "CLAUDE.md:109", ".claude/rules/architecture.md:68", ".claude/rules/gotchas.md:109"]}
    - {kind: duplicate, places: ["CLAUDE.md:108", ".claude/rules/architecture.md:60", ".claude/rules/gotchas.md:99"]}
    - {kind: duplicate, places: ["CLAUDE.md:108", ".claude/rules/architecture.md:63", ".claude/rules/gotchas.md:106"]}
    - {kind: duplicate, places: ["CLAUDE.md:108", ".claude/rules/architecture.md:61"]}
    - {kind: duplicate, places: ["CLAUDE.md:108", ".claude/rules/architecture.md:60"]}
    - {kind: duplicate, places: ["CLAUDE.md:109", ".claude/rules/architecture.md:55", ".claude/rules/gotchas.md:54"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:23", ".claude/rules/gotchas.md:39"]}
    - {kind: duplicate, places: ["CLAUDE.md:62", ".claude/rules/architecture.md:43"]}
    - {kind: duplicate, places: ["CLAUDE.md:65", ".claude/rules/architecture.md:59"]}
    - {kind: story, places: ["CLAUDE.md:107"]}
    - {kind: story, places: ["CLAUDE.md:109"]}
- repository: 000hen/JustHostMC
  commit: "1e00cca20e7905098808a5494df9c1a50af8227f"
  files:
    - .agents/AGENTS.md
    - .cursorrules
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:13", "AGENTS.md:22"]}
    - {kind: duplicate, places: ["AGENTS.md:13", "AGENTS.md:108"]}
    - {kind: duplicate, places: ["AGENTS.md:53", "AGENTS.md:277"]}
    - {kind: duplicate, places: ["AGENTS.md:25", "AGENTS.md:277"]}
    - {kind: duplicate, places: ["AGENTS.md:135", "AGENTS.md:177"]}
    - {kind: duplicate, places: ["AGENTS.md:211", "AGENTS.md:246"]}
    - {kind: duplicate, places: ["AGENTS.md:236", "AGENTS.md:243"]}
    - {kind: duplicate, places: ["AGENTS.md:284", "AGENTS.md:337"]}
    - {kind: conflict, places: ["AGENTS.md:98", "AGENTS.md:148", "AGENTS.md:176"]}
- repository: 0101/treemon
  commit: "17ac76435a0293e8593641ccb9687060d5a9e7aa"
  files:
    - .github/instructions/client-mvu.instructions.md
    - .github/instructions/specs.instructions.md
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:101"]}
    - {kind: duplicate, places: ["AGENTS.md:9", "AGENTS.md:102"]}
    - {kind: duplicate, places: ["AGENTS.md:84", "AGENTS.md:116"]}
    - {kind: duplicate, places: ["AGENTS.md:40", "AGENTS.md:71"]}
    - {kind: duplicate, places: ["AGENTS.md:63", "AGENTS.md:75"]}
    - {kind: duplicate, places: [".github/instructions/client-mvu.instructions.md:10", ".github/instructions/client-mvu.instructions.md:14"]}
- repository: dyad-sh/dyad
  commit: "b1e9d26ba5a0f1fcb615c1fdee327ebd437c709e"
  files:
    - .cursor/rules/ipc.mdc
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:9"]}
    - {kind: duplicate, places: ["AGENTS.md:58", "AGENTS.md:92"]}
    - {kind: duplicate, places: ["AGENTS.md:104", "AGENTS.md:112"]}
    - {kind: duplicate, places: ["AGENTS.md:17", "AGENTS.md:164", "AGENTS.md:172"]}
    - {kind: duplicate, places: [".cursor/rules/ipc.mdc:10", ".cursor/rules/ipc.mdc:58"]}
    - {kind: duplicate, places: [".cursor/rules/ipc.mdc:35", ".cursor/rules/ipc.mdc:44", ".cursor/rules/ipc.mdc:78"]}
    - {kind: duplicate, places: [".cursor/rules/ipc.mdc:60", ".cursor/rules/ipc.mdc:79"]}
    - {kind: duplicate, places: [".cursor/rules/ipc.mdc:60", ".cursor/rules/ipc.mdc:83", ".cursor/rules/ipc.mdc:84"]}
    - {kind: duplicate, places: [".cursor/rules/ipc.mdc:69", ".cursor/rules/ipc.mdc:82"]}
    - {kind: story, places: ["AGENTS.md:90"]}
    - {kind: story, places: ["AGENTS.md:92"]}
    - {kind: story, places: ["AGENTS.md:166"]}
- repository: PrefectHQ/fastmcp
  commit: "743ddffd0a0722858a1eec6ebf93b9e315d75b96"
  files:
    - .cursor/rules/core-mcp-objects.mdc
    - CLAUDE.md
    - docs/.cursor/rules/mintlify.mdc
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:11", "CLAUDE.md:24"]}
    - {kind: duplicate, places: ["CLAUDE.md:18", "CLAUDE.md:24", "CLAUDE.md:63", "CLAUDE.md:68"]}
    - {kind: duplicate, places: ["CLAUDE.md:69", "CLAUDE.md:88"]}
    - {kind: duplicate, places: ["CLAUDE.md:71", "CLAUDE.md:72", "CLAUDE.md:137"]}
    - {kind: duplicate, places: ["CLAUDE.md:150", "CLAUDE.md:195"]}
    - {kind: duplicate, places: ["CLAUDE.md:7", "CLAUDE.md:158"]}
    - {kind: duplicate, places: ["CLAUDE.md:160", "CLAUDE.md:161"]}
    - {kind: duplicate, places: ["CLAUDE.md:88", "CLAUDE.md:92", "CLAUDE.md:102"]}
    - {kind: duplicate, places: ["CLAUDE.md:166", "CLAUDE.md:167"]}
    - {kind: duplicate, places: ["CLAUDE.md:122", "CLAUDE.md:124"]}
    - {kind: duplicate, places: ["CLAUDE.md:106", "CLAUDE.md:129"]}
    - {kind: duplicate, places: [".cursor/rules/core-mcp-objects.mdc:9", ".cursor/rules/core-mcp-objects.mdc:10", ".cursor/rules/core-mcp-objects.mdc:13"]}
    - {kind: duplicate, places: ["docs/.cursor/rules/mintlify.mdc:25", "docs/.cursor/rules/mintlify.mdc:361"]}
    - {kind: duplicate, places: ["docs/.cursor/rules/mintlify.mdc:33", "docs/.cursor/rules/mintlify.mdc:360"]}
    - {kind: duplicate, places: ["docs/.cursor/rules/mintlify.mdc:26", "docs/.cursor/rules/mintlify.mdc:362"]}
    - {kind: duplicate, places: ["docs/.cursor/rules/mintlify.mdc:315", "docs/.cursor/rules/mintlify.mdc:359"]}
    - {kind: duplicate, places: ["docs/.cursor/rules/mintlify.mdc:318", "docs/.cursor/rules/mintlify.mdc:351"]}
    - {kind: duplicate, places: ["docs/.cursor/rules/mintlify.mdc:333", "docs/.cursor/rules/mintlify.mdc:354"]}
    - {kind: duplicate, places: ["docs/.cursor/rules/mintlify.mdc:17", "docs/.cursor/rules/mintlify.mdc:356"]}
    - {kind: duplicate, places: ["docs/.cursor/rules/mintlify.mdc:23", "docs/.cursor/rules/mintlify.mdc:355"]}
    - {kind: conflict, places: ["CLAUDE.md:7", "CLAUDE.md:100"]}
    - {kind: conflict, places: ["CLAUDE.md:30", "CLAUDE.md:48", "CLAUDE.md:49", "CLAUDE.md:50", "CLAUDE.md:51"]}
    - {kind: drift, places: ["CLAUDE.md:30", ".cursor/rules/core-mcp-objects.mdc:8", ".cursor/rules/core-mcp-objects.mdc:9", ".cursor/rules/core-mcp-objects.mdc:10", ".cursor/rules/core-mcp-objects.mdc:11", ".cursor/rules/core-mcp-objects.mdc:13"]}
- repository: wesm/msgvault
  commit: "31098c3fdbd85ad3a43e88705fedff6eaf2261a2"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:206", "CLAUDE.md:210"]}
    - {kind: duplicate, places: ["CLAUDE.md:206", "CLAUDE.md:214"]}
    - {kind: duplicate, places: ["CLAUDE.md:96", "CLAUDE.md:137"]}
    - {kind: duplicate, places: ["CLAUDE.md:97", "CLAUDE.md:138"]}
    - {kind: duplicate, places: ["CLAUDE.md:165", "CLAUDE.md:172"]}
    - {kind: duplicate, places: ["CLAUDE.md:93", "CLAUDE.md:180", "CLAUDE.md:236"]}
- repository: rtk-ai/rtk
  commit: "d67ade9ecfc69631e3f6d8a6e52e4f6af2a6b07f"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:185", "CLAUDE.md:232"]}
    - {kind: duplicate, places: ["CLAUDE.md:211", "CLAUDE.md:242"]}
    - {kind: duplicate, places: ["CLAUDE.md:212", "CLAUDE.md:243"]}
    - {kind: duplicate, places: ["CLAUDE.md:213", "CLAUDE.md:244"]}
    - {kind: duplicate, places: ["CLAUDE.md:214", "CLAUDE.md:245"]}
    - {kind: duplicate, places: ["CLAUDE.md:215", "CLAUDE.md:246"]}
    - {kind: duplicate, places: ["CLAUDE.md:216", "CLAUDE.md:247"]}
    - {kind: duplicate, places: ["CLAUDE.md:219", "CLAUDE.md:237"]}
    - {kind: duplicate, places: ["CLAUDE.md:220", "CLAUDE.md:254", "CLAUDE.md:263"]}
    - {kind: duplicate, places: ["CLAUDE.md:221", "CLAUDE.md:255", "CLAUDE.md:263"]}
    - {kind: duplicate, places: ["CLAUDE.md:222", "CLAUDE.md:256"]}
    - {kind: duplicate, places: ["CLAUDE.md:223", "CLAUDE.md:258", "CLAUDE.md:259", "CLAUDE.md:260", "CLAUDE.md:263"]}
    - {kind: duplicate, places: ["CLAUDE.md:224", "CLAUDE.md:261", "CLAUDE.md:263"]}
    - {kind: duplicate, places: ["CLAUDE.md:138", "CLAUDE.md:225", "CLAUDE.md:248"]}
    - {kind: duplicate, places: ["CLAUDE.md:127", "CLAUDE.md:134"]}
    - {kind: duplicate, places: ["CLAUDE.md:161", "CLAUDE.md:180"]}
    - {kind: conflict, places: ["CLAUDE.md:223", "CLAUDE.md:260"]}
    - {kind: story, places: ["CLAUDE.md:231", "CLAUDE.md:232", "CLAUDE.md:233"]}
- repository: JabRef/jabref
  commit: "edbf3b13ad2806e4460f1d477ddcb087984c8459"
  files:
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:4", "AGENTS.md:8", "AGENTS.md:84"]}
    - {kind: duplicate, places: ["AGENTS.md:4", "AGENTS.md:9", "AGENTS.md:86"]}
    - {kind: duplicate, places: ["AGENTS.md:83", "AGENTS.md:125"]}
    - {kind: duplicate, places: ["AGENTS.md:72", "AGENTS.md:109"]}
    - {kind: duplicate, places: ["AGENTS.md:452", "AGENTS.md:468"]}
    - {kind: duplicate, places: ["AGENTS.md:222", "AGENTS.md:223"]}
    - {kind: duplicate, places: ["AGENTS.md:227", "AGENTS.md:342"]}
    - {kind: duplicate, places: ["AGENTS.md:241", "AGENTS.md:259"]}
    - {kind: duplicate, places: ["AGENTS.md:241", "AGENTS.md:258"]}
    - {kind: duplicate, places: ["AGENTS.md:244", "AGENTS.md:312"]}
    - {kind: duplicate, places: ["AGENTS.md:187", "AGENTS.md:190"]}
    - {kind: duplicate, places: ["AGENTS.md:486", "AGENTS.md:495"]}
    - {kind: duplicate, places: ["AGENTS.md:486", "AGENTS.md:496"]}
    - {kind: conflict, places: ["AGENTS.md:84", "AGENTS.md:88", "AGENTS.md:485", "AGENTS.md:486"]}
- repository: wp-graphql/wp-graphql
  commit: "eaba6c075944bf87501c339aaf558275355fbeb9"
  files:
    - CLAUDE.md
    - plugins/wp-graphql/CLAUDE.md
    - plugins/wp-graphql-acf/CLAUDE.md
    - plugins/wp-graphql-ide/CLAUDE.md
    - plugins/wp-graphql-smart-cache/CLAUDE.md
    - .cursor/rules/README.md
    - .cursor/rules/wpgraphql.mdc
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:38", "CLAUDE.md:50", "plugins/wp-graphql/CLAUDE.md:40", "plugins/wp-graphql-smart-cache/CLAUDE.md:15"]}
    - {kind: duplicate, places: ["CLAUDE.md:126", "plugins/wp-graphql/CLAUDE.md:78"]}
    - {kind: duplicate, places: ["CLAUDE.md:11", "plugins/wp-graphql/CLAUDE.md:78"]}
    - {kind: duplicate, places: ["CLAUDE.md:89", "CLAUDE.md:128", "plugins/wp-graphql-ide/CLAUDE.md:42"]}
    - {kind: duplicate, places: ["CLAUDE.md:84", "CLAUDE.md:128", "plugins/wp-graphql-ide/CLAUDE.md:42"]}
    - {kind: duplicate, places: ["CLAUDE.md:93", "CLAUDE.md:95"]}
    - {kind: duplicate, places: ["CLAUDE.md:96", "CLAUDE.md:113"]}
    - {kind: duplicate, places: ["CLAUDE.md:84", "CLAUDE.md:130"]}
    - {kind: duplicate, places: ["CLAUDE.md:3", "CLAUDE.md:50", "CLAUDE.md:124"]}
    - {kind: duplicate, places: ["plugins/wp-graphql-ide/CLAUDE.md:58", "plugins/wp-graphql-ide/CLAUDE.md:96"]}
    - {kind: duplicate, places: ["plugins/wp-graphql-ide/CLAUDE.md:74", "plugins/wp-graphql-ide/CLAUDE.md:95"]}
    - {kind: duplicate, places: ["plugins/wp-graphql-ide/CLAUDE.md:81", "plugins/wp-graphql-ide/CLAUDE.md:100"]}
    - {kind: duplicate, places: ["plugins/wp-graphql-ide/CLAUDE.md:74", "plugins/wp-graphql-smart-cache/CLAUDE.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:54", "plugins/wp-graphql/CLAUDE.md:3"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", "plugins/wp-graphql-smart-cache/CLAUDE.md:3"]}
    - {kind: duplicate, places: ["CLAUDE.md:57", "plugins/wp-graphql-acf/CLAUDE.md:3"]}
    - {kind: duplicate, places: ["CLAUDE.md:13", "plugins/wp-graphql-smart-cache/CLAUDE.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:14", "plugins/wp-graphql-acf/CLAUDE.md:7"]}
    - {kind: duplicate, places: [".cursor/rules/README.md:32", ".cursor/rules/README.md:34"]}
    - {kind: duplicate, places: [".cursor/rules/README.md:3", ".cursor/rules/README.md:20", ".cursor/rules/README.md:22"]}
    - {kind: conflict, places: ["CLAUDE.md:38", "CLAUDE.md:50", "plugins/wp-graphql-smart-cache/CLAUDE.md:25"]}
    - {kind: drift, places: [".cursor/rules/README.md:10", "CLAUDE.md:12", "CLAUDE.md:14"]}
- repository: LeiW1024/childcompass
  commit: "340256b5d003a7c8e31d1a13f7f4078fe0ae333d"
  files:
    - .claude/rules/api-routes.md
    - .claude/rules/components.md
    - .claude/rules/design-system.md
    - .claude/rules/known-issues.md
    - .claude/rules/prisma.md
    - .claude/rules/routes.md
    - .claude/rules/tdd.md
    - .claude/rules/typescript.md
    - CLAUDE.md
    - docs/CLAUDE.md
  labels:
    - {kind: duplicate, places: [".claude/rules/api-routes.md:4", "CLAUDE.md:347", "docs/CLAUDE.md:143"]}
    - {kind: duplicate, places: [".claude/rules/api-routes.md:7", "CLAUDE.md:340"]}
    - {kind: duplicate, places: [".claude/rules/components.md:11", "CLAUDE.md:340"]}
    - {kind: duplicate, places: [".claude/rules/api-routes.md:10", "CLAUDE.md:215", "docs/CLAUDE.md:142"]}
    - {kind: duplicate, places: [".claude/rules/api-routes.md:11", "CLAUDE.md:343", "CLAUDE.md:344"]}
    - {kind: duplicate, places: [".claude/rules/api-routes.md:15", "CLAUDE.md:339"]}
    - {kind: duplicate, places: [".claude/rules/api-routes.md:16", "CLAUDE.md:350"]}
    - {kind: duplicate, places: [".claude/rules/api-routes.md:19", "CLAUDE.md:338"]}
    - {kind: duplicate, places: [".claude/rules/api-routes.md:24", ".claude/rules/api-routes.md:25", ".claude/rules/api-routes.md:26", "CLAUDE.md:348"]}
    - {kind: duplicate, places: [".claude/rules/components.md:4", "CLAUDE.md:354", "CLAUDE.md:210", "docs/CLAUDE.md:140"]}
    - {kind: duplicate, places: [".claude/rules/components.md:5", "CLAUDE.md:212", "CLAUDE.md:356"]}
    - {kind: duplicate, places: [".claude/rules/components.md:6", "CLAUDE.md:355"]}
    - {kind: duplicate, places: [".claude/rules/components.md:7", "CLAUDE.md:357"]}
    - {kind: duplicate, places: [".claude/rules/components.md:10", "CLAUDE.md:351"]}
    - {kind: duplicate, places: [".claude/rules/components.md:12", ".claude/rules/typescript.md:5", "CLAUDE.md:361"]}
    - {kind: duplicate, places: [".claude/rules/typescript.md:6", "CLAUDE.md:361"]}
    - {kind: duplicate, places: [".claude/rules/components.md:15", "CLAUDE.md:341"]}
    - {kind: duplicate, places: [".claude/rules/components.md:16", ".claude/rules/components.md:17", "CLAUDE.md:342"]}
    - {kind: duplicate, places: [".claude/rules/typescript.md:3", ".claude/rules/typescript.md:4", "CLAUDE.md:360"]}
    - {kind: duplicate, places: [".claude/rules/typescript.md:7", "CLAUDE.md:364"]}
    - {kind: duplicate, places: [".claude/rules/typescript.md:8", "CLAUDE.md:362"]}
    - {kind: duplicate, places: [".claude/rules/typescript.md:9", "CLAUDE.md:363"]}
    - {kind: duplicate, places: [".claude/rules/prisma.md:3", ".claude/rules/known-issues.md:7", "CLAUDE.md:221", "CLAUDE.md:222", "CLAUDE.md:318", "CLAUDE.md:367", "docs/CLAUDE.md:144"]}
    - {kind: duplicate, places: [".claude/rules/prisma.md:4", "CLAUDE.md:236", "CLAUDE.md:368", "docs/CLAUDE.md:141"]}
    - {kind: duplicate, places: [".claude/rules/known-issues.md:5", "CLAUDE.md:226", "CLAUDE.md:316"]}
    - {kind: duplicate, places: [".claude/rules/known-issues.md:6", "CLAUDE.md:216", "CLAUDE.md:317"]}
    - {kind: duplicate, places: [".claude/rules/known-issues.md:8", "CLAUDE.md:319"]}
    - {kind: duplicate, places: [".claude/rules/known-issues.md:9", "CLAUDE.md:320"]}
    - {kind: duplicate, places: [".claude/rules/tdd.md:3", ".claude/rules/tdd.md:11"]}
    - {kind: duplicate, places: ["CLAUDE.md:246", "CLAUDE.md:247", "docs/CLAUDE.md:145"]}
    - {kind: duplicate, places: [".claude/rules/design-system.md:7", "CLAUDE.md:296"]}
    - {kind: duplicate, places: [".claude/rules/design-system.md:8", "CLAUDE.md:297"]}
    - {kind: duplicate, places: [".claude/rules/design-system.md:21", "CLAUDE.md:301"]}
    - {kind: duplicate, places: [".claude/rules/design-system.md:22", "CLAUDE.md:302"]}
    - {kind: conflict, places: ["CLAUDE.md:218", "CLAUDE.md:343", ".claude/rules/api-routes.md:11"]}
    - {kind: conflict, places: ["CLAUDE.md:210", "CLAUDE.md:236", "CLAUDE.md:368", ".claude/rules/prisma.md:4"]}
- repository: meetpatell07/localmind
  commit: "a403651d65b72db8fa74c4066926bd693dc6c65a"
  files:
    - .claude/rules/dashboard.md
    - .claude/rules/database.md
    - .claude/rules/lessons-learned.md
    - .claude/rules/memory.md
    - .claude/rules/ollama.md
    - .claude/rules/sprint-shortcuts.md
    - CLAUDE.md
    - docs/memory-architecture.md
    - docs/sprint-plan.md
    - src/db/schema.ts
  labels:
    - {kind: duplicate, places: [".claude/rules/database.md:10", "CLAUDE.md:115"]}
    - {kind: duplicate, places: [".claude/rules/database.md:13", "CLAUDE.md:113"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:4", "CLAUDE.md:124"]}
    - {kind: duplicate, places: [".claude/rules/ollama.md:11", "CLAUDE.md:120"]}
    - {kind: duplicate, places: [".claude/rules/ollama.md:9", "CLAUDE.md:122"]}
    - {kind: duplicate, places: [".claude/rules/dashboard.md:14", ".claude/rules/sprint-shortcuts.md:29", "CLAUDE.md:4"]}
    - {kind: duplicate, places: [".claude/rules/dashboard.md:5", "CLAUDE.md:13"]}
    - {kind: duplicate, places: [".claude/rules/dashboard.md:4", "CLAUDE.md:12"]}
    - {kind: duplicate, places: [".claude/rules/sprint-shortcuts.md:27", "CLAUDE.md:119"]}
    - {kind: duplicate, places: [".claude/rules/database.md:8", ".claude/rules/ollama.md:5", ".claude/rules/memory.md:12", "docs/memory-architecture.md:11"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:8", "docs/memory-architecture.md:6", "docs/memory-architecture.md:7"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:9", "docs/memory-architecture.md:8"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:13", "docs/memory-architecture.md:12"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:14", "docs/memory-architecture.md:13"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:18", "docs/memory-architecture.md:18"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:19", "docs/memory-architecture.md:19"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:20", "docs/memory-architecture.md:21"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:21", "docs/memory-architecture.md:20"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:24", "docs/memory-architecture.md:25"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:25", "docs/memory-architecture.md:26"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:26", "docs/memory-architecture.md:27"]}
    - {kind: duplicate, places: [".claude/rules/memory.md:28", "docs/memory-architecture.md:28"]}
    - {kind: conflict, places: [".claude/rules/dashboard.md:3", "CLAUDE.md:7"]}
    - {kind: conflict, places: [".claude/rules/ollama.md:6", "CLAUDE.md:9"]}
    - {kind: conflict, places: ["CLAUDE.md:116", "docs/sprint-plan.md:6"]}
    - {kind: conflict, places: ["CLAUDE.md:94", "docs/memory-architecture.md:24", ".claude/rules/memory.md:25"]}
    - {kind: conflict, places: [".claude/rules/dashboard.md:7", "CLAUDE.md:39"]}
    - {kind: retire, places: [".claude/rules/lessons-learned.md:6"]}
    - {kind: retire, places: [".claude/rules/lessons-learned.md:9"]}
    - {kind: retire, places: [".claude/rules/lessons-learned.md:12"]}
    - {kind: retire, places: [".claude/rules/lessons-learned.md:15"]}
    - {kind: retire, places: [".claude/rules/lessons-learned.md:18"]}
- repository: czlonkowski/n8n-mcp
  commit: "149b59a541ecb572f08290e5f57d4f32ded47ec6"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:16", "CLAUDE.md:369"]}
    - {kind: duplicate, places: ["CLAUDE.md:201", "CLAUDE.md:216", "CLAUDE.md:279"]}
    - {kind: duplicate, places: ["CLAUDE.md:21", "CLAUDE.md:202", "CLAUDE.md:217", "CLAUDE.md:280"]}
    - {kind: duplicate, places: ["CLAUDE.md:20", "CLAUDE.md:222"]}
    - {kind: duplicate, places: ["CLAUDE.md:30", "CLAUDE.md:67", "CLAUDE.md:225"]}
    - {kind: duplicate, places: ["CLAUDE.md:31", "CLAUDE.md:70", "CLAUDE.md:227"]}
    - {kind: duplicate, places: ["CLAUDE.md:32", "CLAUDE.md:226"]}
    - {kind: duplicate, places: ["CLAUDE.md:33", "CLAUDE.md:228"]}
    - {kind: duplicate, places: ["CLAUDE.md:69", "CLAUDE.md:229"]}
    - {kind: duplicate, places: ["CLAUDE.md:250", "CLAUDE.md:316"]}
    - {kind: duplicate, places: ["CLAUDE.md:130", "CLAUDE.md:141"]}
    - {kind: conflict, places: ["CLAUDE.md:66", "CLAUDE.md:133"]}
    - {kind: retire, places: ["CLAUDE.md:12"]}
    - {kind: retire, places: ["CLAUDE.md:13"]}
    - {kind: retire, places: ["CLAUDE.md:27"]}
    - {kind: retire, places: ["CLAUDE.md:30"]}
    - {kind: retire, places: ["CLAUDE.md:34"]}
    - {kind: retire, places: ["CLAUDE.md:357"]}
    - {kind: retire, places: ["CLAUDE.md:372"]}
    - {kind: retire, places: ["CLAUDE.md:387"]}
- repository: 0909yejun0909-commits/neural-debris-removal
  commit: "7032aff5ba932749e3147884cb4cae53fc314070"
  files:
    - CLAUDE.md
    - GEMINI.md
  labels:
    - {kind: conflict, places: ["CLAUDE.md:96", "CLAUDE.md:116"]}
    - {kind: conflict, places: ["CLAUDE.md:97", "CLAUDE.md:137"]}
    - {kind: conflict, places: ["CLAUDE.md:102", "CLAUDE.md:103"]}
    - {kind: conflict, places: ["CLAUDE.md:94", "CLAUDE.md:95"]}
    - {kind: conflict, places: ["CLAUDE.md:120", "CLAUDE.md:146"]}
    - {kind: conflict, places: ["CLAUDE.md:89", "CLAUDE.md:178"]}
    - {kind: conflict, places: ["GEMINI.md:31", "GEMINI.md:57"]}
    - {kind: conflict, places: ["GEMINI.md:57", "GEMINI.md:74"]}
    - {kind: conflict, places: ["GEMINI.md:54", "GEMINI.md:55"]}
    - {kind: conflict, places: ["GEMINI.md:66", "GEMINI.md:100"]}
    - {kind: conflict, places: ["GEMINI.md:68", "GEMINI.md:109"]}
    - {kind: drift, places: ["CLAUDE.md:146", "GEMINI.md:104", "GEMINI.md:105", "GEMINI.md:106"]}
    - {kind: retire, places: ["GEMINI.md:54"]}
    - {kind: story, places: ["CLAUDE.md:110"]}
    - {kind: story, places: ["CLAUDE.md:146"]}
    - {kind: story, places: ["GEMINI.md:98"]}
- repository: rlchandani/Glimpse
  commit: "c6f38de1efb20b0e5aa029dfc3d845b81b9c6ff4"
  files:
    - .claude/rules/clients.md
    - .claude/rules/glimpsecore.md
    - .claude/rules/gotchas.md
    - .claude/rules/known-issues.md
    - .claude/rules/pre-production-review.md
    - .claude/rules/swiftui-views.md
    - .claude/rules/tca-features.md
    - .claude/rules/versioning.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: [".claude/rules/gotchas.md:5", "CLAUDE.md:84"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:9", "CLAUDE.md:81"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:13", "CLAUDE.md:93"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:39", ".claude/rules/gotchas.md:67", "CLAUDE.md:87"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:33", ".claude/rules/tca-features.md:11"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:36", ".claude/rules/tca-features.md:17", "CLAUDE.md:184"]}
    - {kind: duplicate, places: [".claude/rules/gotchas.md:42", ".claude/rules/tca-features.md:16"]}
    - {kind: duplicate, places: [".claude/rules/glimpsecore.md:16", "CLAUDE.md:180"]}
    - {kind: duplicate, places: [".claude/rules/glimpsecore.md:17", "CLAUDE.md:181"]}
    - {kind: duplicate, places: [".claude/rules/versioning.md:9", ".claude/rules/versioning.md:20", "CLAUDE.md:162"]}
    - {kind: duplicate, places: [".claude/rules/versioning.md:14", "CLAUDE.md:164"]}
    - {kind: duplicate, places: [".claude/rules/versioning.md:15", "CLAUDE.md:165"]}
    - {kind: duplicate, places: [".claude/rules/versioning.md:16", "CLAUDE.md:166"]}
    - {kind: duplicate, places: [".claude/rules/versioning.md:21", "CLAUDE.md:168"]}
    - {kind: duplicate, places: [".claude/rules/versioning.md:26", "CLAUDE.md:162"]}
    - {kind: duplicate, places: [".claude/rules/known-issues.md:28", "CLAUDE.md:199"]}
    - {kind: conflict, places: [".claude/rules/gotchas.md:54", ".claude/rules/gotchas.md:57"]}
- repository: VTvito/italian-pa-employee-attendance
  commit: "0e369dcde37ff3c85fc7ccda4c3079b5bd6dc73f"
  files:
    - .github/copilot-instructions.md
    - .github/instructions/css-style.instructions.md
    - .github/instructions/javascript.instructions.md
    - .github/instructions/lessons-learned.instructions.md
    - .github/instructions/pwa-service-worker.instructions.md
  labels:
    - {kind: duplicate, places: [".github/copilot-instructions.md:80", ".github/copilot-instructions.md:108", ".github/instructions/javascript.instructions.md:56", ".github/instructions/lessons-learned.instructions.md:18", ".github/instructions/lessons-learned.instructions.md:19", ".github/instructions/lessons-learned.instructions.md:82", ".github/instructions/pwa-service-worker.instructions.md:14"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:109", ".github/instructions/lessons-learned.instructions.md:13", ".github/instructions/lessons-learned.instructions.md:14", ".github/instructions/pwa-service-worker.instructions.md:24"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:110", ".github/instructions/lessons-learned.instructions.md:59", ".github/instructions/pwa-service-worker.instructions.md:43"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:111", ".github/instructions/lessons-learned.instructions.md:42"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:58", ".github/copilot-instructions.md:112", ".github/instructions/javascript.instructions.md:45", ".github/instructions/lessons-learned.instructions.md:48"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:61", ".github/instructions/javascript.instructions.md:48", ".github/instructions/lessons-learned.instructions.md:49"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:113", ".github/instructions/lessons-learned.instructions.md:23", ".github/instructions/pwa-service-worker.instructions.md:12"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:113", ".github/instructions/pwa-service-worker.instructions.md:9"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:114", ".github/instructions/javascript.instructions.md:37", ".github/instructions/lessons-learned.instructions.md:54"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:115", ".github/instructions/lessons-learned.instructions.md:77", ".github/instructions/lessons-learned.instructions.md:78"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:103", ".github/instructions/css-style.instructions.md:26", ".github/instructions/lessons-learned.instructions.md:65", ".github/instructions/lessons-learned.instructions.md:66"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:104", ".github/instructions/css-style.instructions.md:27"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:93", ".github/instructions/javascript.instructions.md:14"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:94", ".github/instructions/javascript.instructions.md:12"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:95", ".github/copilot-instructions.md:96", ".github/copilot-instructions.md:97", ".github/instructions/javascript.instructions.md:13"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:98", ".github/instructions/javascript.instructions.md:19", ".github/instructions/lessons-learned.instructions.md:87"]}
    - {kind: duplicate, places: [".github/instructions/javascript.instructions.md:27", ".github/instructions/lessons-learned.instructions.md:90"]}
    - {kind: duplicate, places: [".github/instructions/javascript.instructions.md:30", ".github/instructions/lessons-learned.instructions.md:93"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:101", ".github/instructions/javascript.instructions.md:34", ".github/instructions/javascript.instructions.md:35"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:102", ".github/instructions/javascript.instructions.md:36"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:77", ".github/instructions/javascript.instructions.md:54"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:78", ".github/instructions/javascript.instructions.md:55"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:81", ".github/instructions/javascript.instructions.md:57"]}
    - {kind: duplicate, places: [".github/instructions/css-style.instructions.md:11", ".github/instructions/css-style.instructions.md:28"]}
- repository: 0inp/infra-home
  commit: "47f2d3d4d984089cb27f60e0d96ec4b7423ded07"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:20", "AGENTS.md:32"]}
    - {kind: duplicate, places: ["AGENTS.md:28", "AGENTS.md:38"]}
    - {kind: drift, places: ["AGENTS.md:22", "CLAUDE.md:69"]}
    - {kind: drift, places: ["AGENTS.md:53", "CLAUDE.md:50", "CLAUDE.md:62"]}
    - {kind: drift, places: ["AGENTS.md:70", "CLAUDE.md:21"]}
- repository: FBakkensen/bc-insights-tui
  commit: "4a3abc87eee8f211b57ce8291cc4c94e425bdeff"
  files:
    - .cursor/rules/00-repo-rules.mdc
    - .cursor/rules/10-go.mdc
    - .cursor/rules/20-logging.mdc
    - .cursor/rules/30-research.mdc
    - .cursor/rules/40-todo.mdc
    - .cursor/rules/50-ui.mdc
    - .github/copilot-instructions.md
    - .github/instructions/go.instructions.md
    - .github/instructions/logging.instructions.md
    - .github/instructions/memory.instructions.md
    - .github/instructions/research.instructions.md
    - .github/instructions/todo.instructions.md
    - .github/instructions/ui.instructions.md
  labels:
    - {kind: duplicate, places: [".cursor/rules/00-repo-rules.mdc:16", ".cursor/rules/00-repo-rules.mdc:30"]}
    - {kind: duplicate, places: [".cursor/rules/00-repo-rules.mdc:14", ".cursor/rules/00-repo-rules.mdc:51"]}
    - {kind: duplicate, places: [".cursor/rules/00-repo-rules.mdc:20", ".cursor/rules/00-repo-rules.mdc:40"]}
    - {kind: duplicate, places: [".cursor/rules/00-repo-rules.mdc:13", ".cursor/rules/40-todo.mdc:6"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:8", ".github/copilot-instructions.md:46"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:10", ".github/copilot-instructions.md:22"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:7", ".github/instructions/todo.instructions.md:4"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:39", ".github/instructions/logging.instructions.md:8"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:18", ".github/instructions/go.instructions.md:248"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:19", ".cursor/rules/10-go.mdc:249"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:19", ".github/instructions/go.instructions.md:94"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:20", ".cursor/rules/10-go.mdc:95"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:44", ".github/instructions/go.instructions.md:119"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:45", ".cursor/rules/10-go.mdc:120"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:76", ".github/instructions/go.instructions.md:155"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:77", ".cursor/rules/10-go.mdc:156"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:75", ".github/instructions/go.instructions.md:161"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:76", ".cursor/rules/10-go.mdc:162"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:112", ".github/instructions/go.instructions.md:190"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:113", ".cursor/rules/10-go.mdc:191"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:65", ".github/instructions/go.instructions.md:249"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:66", ".cursor/rules/10-go.mdc:250"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:57", ".github/instructions/go.instructions.md:266"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:58", ".cursor/rules/10-go.mdc:267"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:179", ".github/instructions/go.instructions.md:230"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:180", ".cursor/rules/10-go.mdc:231"]}
    - {kind: duplicate, places: [".github/instructions/go.instructions.md:105", ".github/instructions/go.instructions.md:178"]}
    - {kind: duplicate, places: [".cursor/rules/10-go.mdc:106", ".cursor/rules/10-go.mdc:179"]}
    - {kind: drift, places: [".cursor/rules/00-repo-rules.mdc:10", ".github/copilot-instructions.md:4"]}
    - {kind: drift, places: [".cursor/rules/00-repo-rules.mdc:25", ".github/copilot-instructions.md:18"]}
    - {kind: drift, places: [".cursor/rules/00-repo-rules.mdc:22", ".github/copilot-instructions.md:15"]}
    - {kind: drift, places: [".cursor/rules/00-repo-rules.mdc:48", ".github/copilot-instructions.md:43"]}
- repository: MarkEmdin/chess-trainer
  commit: "d27ff6d62492d8e14cb48d018e284c46b816a5c6"
  files:
    - .claude/rules/commands.md
    - .claude/rules/conventions.md
    - .claude/rules/known-issues.md
    - .claude/rules/shadcn-ui.md
    - AGENTS.md
    - CLAUDE.md
  labels: []
- repository: birdsfan112/formchecker
  commit: "6e7aabb62d07233b85e195ecf63cf446ac757154"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:21", "CLAUDE.md:59"]}
    - {kind: duplicate, places: ["CLAUDE.md:22", "CLAUDE.md:61"]}
    - {kind: duplicate, places: ["CLAUDE.md:17", "CLAUDE.md:129"]}
    - {kind: duplicate, places: ["CLAUDE.md:24", "CLAUDE.md:29"]}
- repository: jakeb440/nrr-cx-starter
  commit: "9b6169b69a3a9dfe565b6d58486c315706f02371"
  files:
    - .cursor/rules/generate-assessment.mdc
    - .cursor/rules/generate-basic.mdc
    - .cursor/rules/generate-enhanced.mdc
    - .cursor/rules/lessons-learned.mdc
    - .cursorrules
  labels:
    - {kind: duplicate, places: [".cursorrules:42", ".cursorrules:62"]}
    - {kind: duplicate, places: [".cursorrules:29", ".cursor/rules/generate-assessment.mdc:101"]}
    - {kind: conflict, places: [".cursorrules:42", ".cursor/rules/generate-basic.mdc:181", ".cursor/rules/generate-enhanced.mdc:289"]}
- repository: getsentry/sentry-java
  commit: "a2184a3258ecfb93b4b93fb61a5870a7bd6b561a"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:159", "AGENTS.md:167"]}
- repository: step2this/ethnomusicology
  commit: "4ac77be9e1647692d5a26b3279fae7da60c566b1"
  files:
    - .claude/rules/architecture.md
    - .claude/rules/deployment.md
    - .claude/rules/design-ux.md
    - .claude/rules/flutter-conventions.md
    - .claude/rules/known-debt.md
    - .claude/rules/lessons-learned.md
    - .claude/rules/nextjs-conventions.md
    - .claude/rules/parallel-sessions.md
    - .claude/rules/rust-conventions.md
    - .claude/rules/walking-skeleton.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:97", "CLAUDE.md:151", ".claude/rules/parallel-sessions.md:25"]}
    - {kind: duplicate, places: ["CLAUDE.md:45", ".claude/rules/lessons-learned.md:29"]}
    - {kind: duplicate, places: [".claude/rules/lessons-learned.md:10", ".claude/rules/lessons-learned.md:35"]}
    - {kind: duplicate, places: [".claude/rules/architecture.md:37", ".claude/rules/rust-conventions.md:15"]}
    - {kind: conflict, places: [".claude/rules/architecture.md:16", ".claude/rules/deployment.md:16"]}
    - {kind: conflict, places: [".claude/rules/architecture.md:22", "CLAUDE.md:143", ".claude/rules/deployment.md:12"]}
    - {kind: conflict, places: [".claude/rules/architecture.md:24", ".claude/rules/deployment.md:131"]}
    - {kind: conflict, places: ["CLAUDE.md:20", ".claude/rules/lessons-learned.md:30"]}
    - {kind: conflict, places: [".claude/rules/rust-conventions.md:21", ".claude/rules/lessons-learned.md:46"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:11"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:13"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:16"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:18"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:25"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:26"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:27"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:34"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:35"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:36"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:38"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:43"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:44"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:45"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:49"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:60"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:64"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:65"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:66"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:67"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:68"]}
    - {kind: retire, places: [".claude/rules/known-debt.md:69"]}
    - {kind: retire, places: [".claude/rules/flutter-conventions.md:6"]}
    - {kind: story, places: [".claude/rules/lessons-learned.md:52"]}
    - {kind: story, places: [".claude/rules/lessons-learned.md:54"]}
    - {kind: story, places: [".claude/rules/lessons-learned.md:56"]}
    - {kind: story, places: [".claude/rules/lessons-learned.md:58"]}
    - {kind: story, places: [".claude/rules/lessons-learned.md:62"]}
- repository: neurona-ds/micasa-agent
  commit: "44034d7b68472b6251de8f23a6f3bc9ed36bf464"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:412", "CLAUDE.md:636"]}
    - {kind: duplicate, places: ["CLAUDE.md:455", "CLAUDE.md:635"]}
    - {kind: duplicate, places: ["CLAUDE.md:488", "CLAUDE.md:633"]}
    - {kind: conflict, places: ["CLAUDE.md:131", "CLAUDE.md:434"]}
    - {kind: conflict, places: ["CLAUDE.md:366", "CLAUDE.md:447"]}
- repository: steipete/poltergeist
  commit: "dc2a624e86fb7c3f42cf63da5b59e6492a78d56c"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:19", "AGENTS.md:72"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "AGENTS.md:74"]}
    - {kind: duplicate, places: ["AGENTS.md:38", "AGENTS.md:75"]}
    - {kind: duplicate, places: ["AGENTS.md:20", "AGENTS.md:75"]}
    - {kind: duplicate, places: ["AGENTS.md:27", "AGENTS.md:57"]}
    - {kind: duplicate, places: ["CLAUDE.md:129", "CLAUDE.md:140"]}
    - {kind: duplicate, places: ["CLAUDE.md:57", "CLAUDE.md:80"]}
    - {kind: conflict, places: ["CLAUDE.md:51", "CLAUDE.md:53"]}
- repository: 0bserver07/SutroYaro
  commit: "9a3d29ba024b9f63d694f42886468dcaa7c522d1"
  files:
    - .claude/rules/agent-coordination.md
    - .claude/rules/experiment-reproducibility.md
    - .codex/AGENTS.md
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:155", ".claude/rules/experiment-reproducibility.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:157", ".claude/rules/experiment-reproducibility.md:17"]}
    - {kind: drift, places: [".claude/rules/agent-coordination.md:16", "AGENTS.md:29"]}
    - {kind: drift, places: ["AGENTS.md:21", "CLAUDE.md:186"]}
    - {kind: drift, places: [".codex/AGENTS.md:45", "CLAUDE.md:33"]}
    - {kind: drift, places: [".codex/AGENTS.md:46", "CLAUDE.md:26"]}
- repository: alelom/OntoCanvas
  commit: "3de0afdad76b9ac9db6655c2467b869ec63d6348"
  files:
    - .cursor/rules/general.mdc
    - .cursor/rules/lessons-learned.mdc
    - .cursor/rules/testing-priority.mdc
  labels:
    - {kind: duplicate, places: [".cursor/rules/general.mdc:10", ".cursor/rules/general.mdc:18"]}
    - {kind: duplicate, places: [".cursor/rules/general.mdc:12", ".cursor/rules/general.mdc:18"]}
    - {kind: duplicate, places: [".cursor/rules/general.mdc:22", ".cursor/rules/general.mdc:24"]}
    - {kind: duplicate, places: [".cursor/rules/lessons-learned.mdc:76", ".cursor/rules/testing-priority.mdc:10", ".cursor/rules/testing-priority.mdc:54"]}
    - {kind: duplicate, places: [".cursor/rules/lessons-learned.mdc:10", ".cursor/rules/lessons-learned.mdc:141"]}
    - {kind: duplicate, places: [".cursor/rules/lessons-learned.mdc:82", ".cursor/rules/lessons-learned.mdc:146"]}
    - {kind: conflict, places: [".cursor/rules/general.mdc:12", ".cursor/rules/general.mdc:18", ".cursor/rules/testing-priority.mdc:54", ".cursor/rules/lessons-learned.mdc:76"]}
- repository: coding-by-feng/kiwi-ui
  commit: "d10ba8195f8e18ee6f1e0ae98b3fea0722e9d6df"
  files:
    - .claude/rules/frontend.md
    - .claude/rules/known-issues.md
    - .claude/rules/workflow.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: [".claude/rules/known-issues.md:6", "CLAUDE.md:142"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:5", ".claude/rules/known-issues.md:8"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:62", ".claude/rules/known-issues.md:13", "CLAUDE.md:144"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:31", "CLAUDE.md:110"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:29", ".claude/rules/known-issues.md:21"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:42", "CLAUDE.md:67"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:41", "CLAUDE.md:65", "CLAUDE.md:66"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:37", "CLAUDE.md:71", "CLAUDE.md:72"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:7", ".claude/rules/frontend.md:53", "CLAUDE.md:75"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:55", "CLAUDE.md:76"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:56", "CLAUDE.md:77"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:67", "CLAUDE.md:82"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:43", "CLAUDE.md:126"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:11", "CLAUDE.md:60"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:12", "CLAUDE.md:61"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:13", "CLAUDE.md:62"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:14", ".claude/rules/frontend.md:35", "CLAUDE.md:70"]}
- repository: aansubarkah/telegram-gambar-nota-jadi-gsheet
  commit: "5e9d0bd49e5aeb6329ef664c61efc60c65eec15a"
  files:
    - .github/instructions/memory.instructions.md
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: [".github/instructions/memory.instructions.md:17", ".github/instructions/memory.instructions.md:43", ".github/instructions/memory.instructions.md:65"]}
    - {kind: duplicate, places: [".github/instructions/memory.instructions.md:44", ".github/instructions/memory.instructions.md:66"]}
    - {kind: duplicate, places: [".github/instructions/memory.instructions.md:51", ".github/instructions/memory.instructions.md:59"]}
    - {kind: duplicate, places: [".github/instructions/memory.instructions.md:52", ".github/instructions/memory.instructions.md:60"]}
    - {kind: duplicate, places: [".github/instructions/memory.instructions.md:53", ".github/instructions/memory.instructions.md:61"]}
    - {kind: duplicate, places: ["CLAUDE.md:94", "CLAUDE.md:132"]}
    - {kind: duplicate, places: ["CLAUDE.md:129", "CLAUDE.md:153"]}
    - {kind: drift, places: [".github/instructions/memory.instructions.md:21", "CLAUDE.md:83", "AGENTS.md:31"]}
    - {kind: drift, places: [".github/instructions/memory.instructions.md:17", ".github/instructions/memory.instructions.md:43", ".github/instructions/memory.instructions.md:65", "CLAUDE.md:117"]}
    - {kind: drift, places: [".github/instructions/memory.instructions.md:76", ".github/instructions/memory.instructions.md:77", "CLAUDE.md:128"]}
    - {kind: retire, places: [".github/instructions/memory.instructions.md:46"]}
    - {kind: retire, places: [".github/instructions/memory.instructions.md:112"]}
    - {kind: retire, places: [".github/instructions/memory.instructions.md:113"]}
    - {kind: retire, places: [".github/instructions/memory.instructions.md:114"]}
- repository: modelcontextprotocol/python-sdk
  commit: "57394b0548d1e2dc2dce8d67d84985769df3b8bb"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels: []
- repository: DBLTIME4CODE/project4_Patrick-Mario
  commit: "a1dce1033d49b5517b215b2d096d5f1d828ca966"
  files:
    - .github/copilot-instructions.md
    - .github/instructions/cert-tutor-profile.instructions.md
    - .github/instructions/lessons-learned.instructions.md
    - .github/instructions/safety-constraints.instructions.md
  labels:
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:14"]}
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:15"]}
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:16"]}
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:17"]}
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:21"]}
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:25"]}
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:29"]}
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:32"]}
    - {kind: retire, places: [".github/instructions/cert-tutor-profile.instructions.md:33"]}
    - {kind: story, places: [".github/instructions/lessons-learned.instructions.md:45"]}
    - {kind: story, places: [".github/instructions/lessons-learned.instructions.md:57"]}
    - {kind: story, places: [".github/instructions/lessons-learned.instructions.md:61"]}
    - {kind: story, places: [".github/instructions/lessons-learned.instructions.md:65"]}
- repository: The-Flash-Report/promptwritingstudio
  commit: "9f41e7980c1cf3e8fc9b26676303bea5a80f064f"
  files:
    - .claude/rules/coding-style.md
    - .claude/rules/git-workflow.md
    - .claude/rules/security.md
    - .cursor/rules/learned-memories.mdc
    - .cursor/rules/memory.mdc
    - .cursor/rules/nextjs.mdc
    - .cursor/rules/react.mdc
    - .cursor/rules/tailwind.mdc
    - .cursor/rules/task-lists.mdc
    - .cursor/rules/vitest-testing.mdc
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: [".claude/rules/coding-style.md:37", ".claude/rules/coding-style.md:48"]}
    - {kind: duplicate, places: [".claude/rules/coding-style.md:31", ".claude/rules/coding-style.md:49"]}
    - {kind: duplicate, places: [".claude/rules/coding-style.md:40", ".claude/rules/security.md:34", ".claude/rules/security.md:12"]}
    - {kind: duplicate, places: [".claude/rules/security.md:11", ".claude/rules/security.md:20"]}
    - {kind: duplicate, places: [".claude/rules/security.md:15", ".claude/rules/security.md:30"]}
    - {kind: duplicate, places: [".claude/rules/security.md:16", ".claude/rules/security.md:37"]}
    - {kind: duplicate, places: ["CLAUDE.md:12", "CLAUDE.md:116"]}
    - {kind: conflict, places: ["CLAUDE.md:54", "CLAUDE.md:120"]}
    - {kind: conflict, places: ["CLAUDE.md:5", "CLAUDE.md:54"]}
    - {kind: conflict, places: ["CLAUDE.md:14", ".claude/rules/security.md:13"]}
    - {kind: conflict, places: ["CLAUDE.md:14", "CLAUDE.md:87", ".claude/rules/security.md:28"]}
    - {kind: story, places: ["CLAUDE.md:54"]}
# From here on, only conflicts and copies that have come apart are labelled.
- repository: EchoTools/nevr-agent
  commit: "6d9dc3c78e9828e311ac53afec036ea0854c4b52"
  files:
    - .github/copilot-instructions.md
    - CLAUDE.md
  labels: []
- repository: ATLBitLab/twelvecash
  commit: "b59e90dbd855b445b765059feb719e802c984893"
  files:
    - .cursor/rules/bip353-context.mdc
    - .cursor/rules/development-guidelines.mdc
    - .cursor/rules/documentation-maintenance.mdc
    - .cursor/rules/project-overview.mdc
    - AGENTS.md
    - CLAUDE.md
  labels: []
- repository: 270aldo/Genesis_ngx
  commit: "cd20d09afbf3fba3d967b8598ef5ad1ee71ba03d"
  files:
    - AGENTS.md
    - CLAUDE.md
    - GEMINI.md
  labels: []
- repository: AICL-Lab/tiny-llm
  commit: "24379ff12689c2a31fe40ca47163c02992cba3c5"
  files:
    - .github/copilot-instructions.md
    - AGENTS.md
    - CLAUDE.md
  labels: []
- repository: Amet13/ODYSSEY
  commit: "da55575b21941b4593f43022fbe9019fbe650d13"
  files:
    - .cursor/rules/ai-usage.mdc
    - .cursor/rules/architecture.mdc
    - .cursor/rules/build-tooling.mdc
    - .cursor/rules/code-style-js.mdc
    - .cursor/rules/code-style-swift.mdc
    - .cursor/rules/logging.mdc
    - .cursor/rules/project-overview.mdc
    - .cursor/rules/release-versioning.mdc
    - .cursor/rules/security-privacy.mdc
    - .cursor/rules/tech-versions.mdc
    - .cursor/rules/ui-liquid-glass.mdc
  labels: []
- repository: CokaVN11/CokaVN11
  commit: "85c4994d6076652a3a206af6dada4ed23b3af669"
  files:
    - .claude/rules/lessons-learned.md
    - CLAUDE.md
  labels: []
- repository: 2mawi2/nocmt
  commit: "7c8ef246510d36f44ec0fad3c1e667c7f0afaa99"
  files:
    - .cursor/rules/comment-removal-processors.mdc
    - .cursor/rules/development.mdc
    - .cursor/rules/nocmt-config-cli.mdc
    - .cursor/rules/nocmt-development.mdc
    - .cursor/rules/nocmt-go-style.mdc
    - .cursor/rules/nocmt-overview.mdc
    - .cursor/rules/nocmt-release-workflow.mdc
    - CLAUDE.md
  labels:
    - {kind: drift, places: ["CLAUDE.md:76", ".cursor/rules/nocmt-config-cli.mdc:36"]}
    - {kind: conflict, places: [".cursor/rules/development.mdc:18", ".cursor/rules/nocmt-overview.mdc:9"]}
    - {kind: conflict, places: [".cursor/rules/development.mdc:35", ".cursor/rules/nocmt-go-style.mdc:13"]}
- repository: MrLesk/Backlog.md
  commit: "072421c750b911df0d017e3a5ca2c6464951303e"
  files:
    - .cursorrules
    - .github/copilot-instructions.md
    - AGENTS.md
    - CLAUDE.md
    - GEMINI.md
  labels:
    - {kind: drift, places: [".cursorrules:32", ".github/copilot-instructions.md:33", "AGENTS.md:74", "CLAUDE.md:87", "GEMINI.md:70"]}
    - {kind: drift, places: [".cursorrules:30", ".github/copilot-instructions.md:31", "AGENTS.md:72", "CLAUDE.md:85", "GEMINI.md:68"]}
    - {kind: drift, places: [".cursorrules:13", ".github/copilot-instructions.md:14", "GEMINI.md:51", "AGENTS.md:55", "CLAUDE.md:58"]}
    - {kind: conflict, places: [".cursorrules:32", ".cursorrules:51"]}
    - {kind: conflict, places: ["CLAUDE.md:47", "CLAUDE.md:61"]}
- repository: sooperset/mcp-atlassian
  commit: "930554bbe105e94067999c8331afc612863296fc"
  files:
    - .github/copilot-instructions.md
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: drift, places: [".github/copilot-instructions.md:43", "AGENTS.md:12", "AGENTS.md:25"]}
    - {kind: drift, places: [".github/copilot-instructions.md:44", "AGENTS.md:13", "AGENTS.md:25"]}
    - {kind: drift, places: [".github/copilot-instructions.md:88", "AGENTS.md:27"]}
    - {kind: drift, places: [".github/copilot-instructions.md:131", "AGENTS.md:79"]}
- repository: AI-Kurukshetra/debt-flow
  commit: "79b77161f59daac41ab3b0adbc6e508c5f59d843"
  files:
    - AGENTS.md
    - CLAUDE.md
    - GEMINI.md
  labels:
    - {kind: drift, places: ["AGENTS.md:4", "CLAUDE.md:31", "CLAUDE.md:47"]}
    - {kind: drift, places: ["AGENTS.md:16", "CLAUDE.md:60"]}
    - {kind: drift, places: ["AGENTS.md:45", "CLAUDE.md:140"]}
- repository: 24026926-afk/poly-oracle-agent
  commit: "2e2d9ac90c70b1880b18c15db149914aa97832a1"
  files:
    - .cursorrules
    - AGENTS.md
    - CLAUDE.md
    - GEMINI.md
  labels:
    - {kind: drift, places: ["CLAUDE.md:8", ".cursorrules:8", "GEMINI.md:8"]}
    - {kind: drift, places: [".cursorrules:11", "GEMINI.md:11", "AGENTS.md:176", "AGENTS.md:182"]}
- repository: 7nguyennguyen3/insights-crucible
  commit: "a4e568359be46cc3240de33971cc21346270ac37"
  files:
    - CLAUDE.md
    - GEMINI.md
  labels:
    - {kind: drift, places: ["CLAUDE.md:61", "GEMINI.md:57"]}
- repository: 0kilo/toolsworx-frontend
  commit: "3880fa0601c293bf1fcd9c55ec2d3f1c8c9f1949"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: drift, places: ["AGENTS.md:4", "CLAUDE.md:7"]}
    - {kind: conflict, places: ["CLAUDE.md:45", "CLAUDE.md:53"]}
- repository: 360ghar/social-ai-reply
  commit: "aadaaadc3ceefc2003413780a218ee8ad0fe5dce"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: drift, places: ["AGENTS.md:106", "CLAUDE.md:302"]}
    - {kind: drift, places: ["AGENTS.md:109", "CLAUDE.md:307"]}
    - {kind: drift, places: ["AGENTS.md:95", "CLAUDE.md:295"]}
    - {kind: drift, places: ["AGENTS.md:48", "CLAUDE.md:71"]}
    - {kind: drift, places: ["AGENTS.md:54", "CLAUDE.md:81"]}
    - {kind: drift, places: ["AGENTS.md:51", "CLAUDE.md:74"]}
    - {kind: conflict, places: ["CLAUDE.md:92", "CLAUDE.md:291"]}
    - {kind: conflict, places: ["CLAUDE.md:73", "CLAUDE.md:290"]}
- repository: zenml-io/mcp-zenml
  commit: "7e998521a9d8cb0f2cedfe4da21014759db501e6"
  files:
    - CLAUDE.md
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:11", "CLAUDE.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:13", "CLAUDE.md:20"]}
    - {kind: duplicate, places: ["CLAUDE.md:15", "CLAUDE.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:27", "CLAUDE.md:31", "CLAUDE.md:42"]}
    - {kind: duplicate, places: ["CLAUDE.md:74", "CLAUDE.md:285"]}
    - {kind: duplicate, places: ["CLAUDE.md:75", "CLAUDE.md:284"]}
    - {kind: duplicate, places: ["CLAUDE.md:76", "CLAUDE.md:283"]}
    - {kind: duplicate, places: ["CLAUDE.md:89", "CLAUDE.md:151", "CLAUDE.md:286"]}
    - {kind: duplicate, places: ["CLAUDE.md:158", "CLAUDE.md:299"]}
    - {kind: duplicate, places: ["CLAUDE.md:55", "CLAUDE.md:302"]}
    - {kind: duplicate, places: ["CLAUDE.md:266", "CLAUDE.md:279"]}
    - {kind: duplicate, places: ["CLAUDE.md:91", "CLAUDE.md:109", "CLAUDE.md:137"]}
    - {kind: duplicate, places: ["CLAUDE.md:108", "CLAUDE.md:138"]}
    - {kind: duplicate, places: ["CLAUDE.md:48", "CLAUDE.md:155"]}
    - {kind: duplicate, places: ["CLAUDE.md:53", "CLAUDE.md:277", "CLAUDE.md:288"]}
    - {kind: duplicate, places: ["CLAUDE.md:343", "CLAUDE.md:347"]}
    - {kind: duplicate, places: ["AGENTS.md:4", "AGENTS.md:38"]}
    - {kind: duplicate, places: ["AGENTS.md:13", "AGENTS.md:19"]}
- repository: dathere/qsv
  commit: "1534b623267cdd46607e1643a26a2eb97953164b"
  files:
    - CLAUDE.md
    - GEMINI.md
    - .github/copilot-instructions.md
    - contrib/completions/CLAUDE.md
    - .claude/skills/CLAUDE.md
    - .claude/skills/GEMINI.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:26", ".claude/skills/CLAUDE.md:7"]}
    - {kind: duplicate, places: [".claude/skills/CLAUDE.md:25", ".claude/skills/CLAUDE.md:37"]}
    - {kind: duplicate, places: ["contrib/completions/CLAUDE.md:7", "contrib/completions/CLAUDE.md:25", "contrib/completions/CLAUDE.md:60"]}
    - {kind: conflict, places: ["contrib/completions/CLAUDE.md:7", "contrib/completions/CLAUDE.md:25", "contrib/completions/CLAUDE.md:60"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:5", ".github/copilot-instructions.md:28"]}
    - {kind: duplicate, places: ["GEMINI.md:8", "GEMINI.md:38"]}
    - {kind: duplicate, places: ["GEMINI.md:9", "GEMINI.md:43"]}
    - {kind: duplicate, places: [".claude/skills/GEMINI.md:15", ".claude/skills/GEMINI.md:40"]}
- repository: PostHog/posthog-js
  commit: "9b2a1b18db64f9f6b331cbded543c5ead3ccf0cb"
  files:
    - AGENTS.md
    - packages/browser/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:165"]}
    - {kind: duplicate, places: ["AGENTS.md:223", "AGENTS.md:230", "AGENTS.md:232"]}
    - {kind: duplicate, places: ["AGENTS.md:207", "AGENTS.md:221"]}
- repository: yvgude/lean-ctx
  commit: "8b4b1734f31c60c5861fd0989a9765d6a8fb9fee"
  files:
    - .cursor/rules/compression-safety.mdc
    - .github/copilot-instructions.md
    - AGENTS.md
    - rust/AGENTS.md
    - rust/CLAUDE.md
    - rust/examples/CLAUDE.md
    - rust/src/templates/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:20", "rust/AGENTS.md:7"]}
    - {kind: duplicate, places: ["AGENTS.md:24", "AGENTS.md:25", "rust/AGENTS.md:8"]}
    - {kind: duplicate, places: [".cursor/rules/compression-safety.mdc:29", ".cursor/rules/compression-safety.mdc:45"]}
    - {kind: duplicate, places: [".cursor/rules/compression-safety.mdc:13", ".cursor/rules/compression-safety.mdc:47"]}
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:160"]}
    - {kind: conflict, places: ["rust/examples/CLAUDE.md:7", "rust/src/templates/CLAUDE.md:7"]}
    - {kind: drift, places: ["AGENTS.md:10", "rust/examples/CLAUDE.md:7"]}
    - {kind: drift, places: ["AGENTS.md:7", ".github/copilot-instructions.md:4"]}
    - {kind: drift, places: ["AGENTS.md:164", ".github/copilot-instructions.md:8"]}
- repository: Chaotic97/Menu-planner
  commit: "c906d1865a0408af4a950c237dbbe8544fe39ccd"
  files:
    - CLAUDE.md
    - .claude/rules/ai-system.md
    - .claude/rules/backend.md
    - .claude/rules/css.md
    - .claude/rules/frontend.md
    - .claude/rules/print-system.md
    - .claude/rules/tests.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:13", ".claude/rules/backend.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:14", ".claude/rules/frontend.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:20", ".claude/rules/css.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:16", "CLAUDE.md:75", ".claude/rules/backend.md:18"]}
    - {kind: duplicate, places: ["CLAUDE.md:62", ".claude/rules/frontend.md:12"]}
    - {kind: duplicate, places: ["CLAUDE.md:66", ".claude/rules/backend.md:28"]}
    - {kind: duplicate, places: ["CLAUDE.md:68", ".claude/rules/backend.md:34"]}
    - {kind: duplicate, places: ["CLAUDE.md:69", ".claude/rules/backend.md:33"]}
    - {kind: duplicate, places: ["CLAUDE.md:70", ".claude/rules/backend.md:35"]}
    - {kind: duplicate, places: ["CLAUDE.md:71", ".claude/rules/backend.md:45"]}
    - {kind: duplicate, places: ["CLAUDE.md:76", ".claude/rules/frontend.md:27", ".claude/rules/frontend.md:28"]}
    - {kind: duplicate, places: ["CLAUDE.md:80", ".claude/rules/frontend.md:60", ".claude/rules/frontend.md:66"]}
    - {kind: duplicate, places: ["CLAUDE.md:81", ".claude/rules/frontend.md:62"]}
    - {kind: duplicate, places: ["CLAUDE.md:82", ".claude/rules/frontend.md:52", ".claude/rules/frontend.md:56"]}
    - {kind: duplicate, places: ["CLAUDE.md:83", ".claude/rules/backend.md:46"]}
    - {kind: duplicate, places: ["CLAUDE.md:84", ".claude/rules/frontend.md:76", ".claude/rules/frontend.md:77"]}
    - {kind: duplicate, places: ["CLAUDE.md:88", ".claude/rules/backend.md:43"]}
    - {kind: duplicate, places: ["CLAUDE.md:89", ".claude/rules/backend.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:92", ".claude/rules/frontend.md:23"]}
    - {kind: duplicate, places: ["CLAUDE.md:93", ".claude/rules/frontend.md:48"]}
    - {kind: duplicate, places: ["CLAUDE.md:94", ".claude/rules/frontend.md:47"]}
    - {kind: duplicate, places: ["CLAUDE.md:95", ".claude/rules/frontend.md:49"]}
    - {kind: duplicate, places: [".claude/rules/frontend.md:13", ".claude/rules/frontend.md:16"]}
    - {kind: duplicate, places: ["CLAUDE.md:118", "CLAUDE.md:129"]}
    - {kind: duplicate, places: ["CLAUDE.md:120", ".claude/rules/ai-system.md:10"]}
    - {kind: duplicate, places: ["CLAUDE.md:122", ".claude/rules/ai-system.md:8"]}
    - {kind: conflict, places: [".claude/rules/ai-system.md:9", ".claude/rules/ai-system.md:12"]}
- repository: Arutemu64/fanapp
  commit: "4531d35d07e67d117f916ab21f924b44880f673e"
  files:
    - CLAUDE.md
    - AGENTS.md
    - .claude/rules/backend.md
    - .claude/rules/frontend.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:7", ".claude/rules/backend.md:12"]}
    - {kind: duplicate, places: ["AGENTS.md:8", ".claude/rules/frontend.md:15", ".claude/rules/backend.md:14"]}
    - {kind: duplicate, places: ["AGENTS.md:9", ".claude/rules/backend.md:14", ".claude/rules/frontend.md:17"]}
    - {kind: duplicate, places: ["AGENTS.md:10", ".claude/rules/frontend.md:18"]}
    - {kind: duplicate, places: ["AGENTS.md:11", ".claude/rules/backend.md:16"]}
    - {kind: duplicate, places: ["AGENTS.md:12", ".claude/rules/backend.md:15"]}
    - {kind: duplicate, places: ["AGENTS.md:12", ".claude/rules/frontend.md:20"]}
    - {kind: duplicate, places: ["AGENTS.md:20", ".claude/rules/backend.md:10"]}
    - {kind: duplicate, places: ["AGENTS.md:21", ".claude/rules/backend.md:11"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:23", "AGENTS.md:24", ".claude/rules/frontend.md:10"]}
    - {kind: duplicate, places: ["AGENTS.md:25", ".claude/rules/frontend.md:11"]}
    - {kind: duplicate, places: ["AGENTS.md:26", ".claude/rules/frontend.md:12"]}
    - {kind: duplicate, places: ["AGENTS.md:118", ".claude/rules/frontend.md:19"]}
    - {kind: duplicate, places: ["AGENTS.md:122", ".claude/rules/backend.md:13", ".claude/rules/frontend.md:16"]}
    - {kind: duplicate, places: ["AGENTS.md:123", ".claude/rules/backend.md:14", ".claude/rules/frontend.md:17"]}
    - {kind: duplicate, places: ["AGENTS.md:125", ".claude/rules/backend.md:14", ".claude/rules/frontend.md:17"]}
    - {kind: duplicate, places: ["AGENTS.md:12", "AGENTS.md:39"]}
- repository: pytorch/torchtitan
  commit: "b5bcd76c66d0acb1a08b176d9639425bc55e0b2a"
  files:
    - .claude/CLAUDE.md
    - .claude/rules/config.md
    - .claude/rules/distributed.md
    - .claude/rules/experiments.md
    - .claude/rules/models.md
    - torchtitan/experiments/graph_trainer/.claude/CLAUDE.md
  labels:
    - {kind: duplicate, places: [".claude/CLAUDE.md:139", ".claude/rules/config.md:9"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:137", ".claude/rules/config.md:13", ".claude/rules/config.md:14"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:138", ".claude/rules/config.md:15"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:96", ".claude/rules/config.md:20"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:134", ".claude/rules/config.md:28"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:132", ".claude/rules/distributed.md:9", ".claude/rules/distributed.md:14"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:98", ".claude/rules/distributed.md:10"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:123", ".claude/CLAUDE.md:126", ".claude/rules/distributed.md:27"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:124", ".claude/rules/models.md:35"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:66", ".claude/rules/experiments.md:14", "torchtitan/experiments/graph_trainer/.claude/CLAUDE.md:101"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:73", ".claude/rules/models.md:15"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:61", ".claude/rules/models.md:20"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:60", ".claude/rules/models.md:25"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:158", ".claude/rules/models.md:12"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:70", ".claude/rules/distributed.md:37"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:93", ".claude/CLAUDE.md:147"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:125", ".claude/rules/models.md:44"]}
- repository: AndrewSteel/alice
  commit: "3e6dc135c80fd90c48c3f2efd61db0b2811be636"
  files:
    - CLAUDE.md
    - .claude/rules/backend.md
    - .claude/rules/frontend.md
    - .claude/rules/general.md
    - .claude/rules/n8n.md
    - .claude/rules/security.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:109", ".claude/rules/general.md:4"]}
    - {kind: duplicate, places: ["CLAUDE.md:109", ".claude/rules/general.md:5"]}
    - {kind: duplicate, places: [".claude/rules/backend.md:23", ".claude/rules/backend.md:38", ".claude/rules/security.md:10"]}
    - {kind: duplicate, places: [".claude/rules/backend.md:38", ".claude/rules/security.md:12"]}
    - {kind: duplicate, places: [".claude/rules/backend.md:24", ".claude/rules/security.md:15"]}
    - {kind: duplicate, places: [".claude/rules/backend.md:15", ".claude/rules/backend.md:19"]}
    - {kind: duplicate, places: [".claude/rules/backend.md:36", ".claude/rules/security.md:4"]}
    - {kind: duplicate, places: [".claude/rules/security.md:7", ".claude/rules/security.md:28"]}
    - {kind: duplicate, places: [".claude/rules/n8n.md:6", ".claude/rules/n8n.md:19"]}
    - {kind: duplicate, places: [".claude/rules/n8n.md:24", ".claude/rules/n8n.md:25"]}
    - {kind: duplicate, places: [".claude/rules/general.md:7", ".claude/rules/general.md:8"]}
    - {kind: duplicate, places: ["CLAUDE.md:71", "CLAUDE.md:86"]}
    - {kind: conflict, places: ["CLAUDE.md:36", ".claude/rules/backend.md:11"]}
- repository: microsoft/mcp
  commit: "557fca14350b3e3ca8dc503fb149e092bb12d2d9"
  files:
    - AGENTS.md
    - .github/copilot-instructions.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:4", "AGENTS.md:354"]}
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:355"]}
    - {kind: duplicate, places: ["AGENTS.md:6", "AGENTS.md:137", "AGENTS.md:356"]}
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:357"]}
    - {kind: duplicate, places: ["AGENTS.md:8", "AGENTS.md:358"]}
    - {kind: duplicate, places: ["AGENTS.md:9", "AGENTS.md:35", "AGENTS.md:414"]}
    - {kind: duplicate, places: ["AGENTS.md:10", "AGENTS.md:415"]}
    - {kind: duplicate, places: ["AGENTS.md:11", "AGENTS.md:416"]}
    - {kind: duplicate, places: ["AGENTS.md:36", "AGENTS.md:417"]}
    - {kind: duplicate, places: ["AGENTS.md:12", "AGENTS.md:359"]}
    - {kind: duplicate, places: ["AGENTS.md:14", "AGENTS.md:37", "AGENTS.md:132"]}
    - {kind: duplicate, places: ["AGENTS.md:15", "AGENTS.md:38", "AGENTS.md:133"]}
    - {kind: duplicate, places: ["AGENTS.md:39", "AGENTS.md:134"]}
    - {kind: duplicate, places: ["AGENTS.md:18", "AGENTS.md:40", "AGENTS.md:188", "AGENTS.md:324"]}
    - {kind: duplicate, places: ["AGENTS.md:19", "AGENTS.md:20", "AGENTS.md:40", "AGENTS.md:136", "AGENTS.md:187", "AGENTS.md:327", "AGENTS.md:524"]}
    - {kind: duplicate, places: ["AGENTS.md:21", "AGENTS.md:189", "AGENTS.md:324"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:194", "AGENTS.md:525", "AGENTS.md:756"]}
    - {kind: duplicate, places: ["AGENTS.md:23", "AGENTS.md:635"]}
    - {kind: duplicate, places: ["AGENTS.md:25", "AGENTS.md:42"]}
    - {kind: duplicate, places: ["AGENTS.md:26", "AGENTS.md:44"]}
    - {kind: duplicate, places: ["AGENTS.md:27", "AGENTS.md:45"]}
    - {kind: duplicate, places: ["AGENTS.md:29", "AGENTS.md:177"]}
    - {kind: duplicate, places: ["AGENTS.md:30", "AGENTS.md:46", "AGENTS.md:49", "AGENTS.md:668"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "AGENTS.md:47", "AGENTS.md:670"]}
    - {kind: duplicate, places: ["AGENTS.md:32", "AGENTS.md:671"]}
    - {kind: duplicate, places: ["AGENTS.md:43", "AGENTS.md:135"]}
    - {kind: duplicate, places: ["AGENTS.md:43", "AGENTS.md:186", "AGENTS.md:310"]}
    - {kind: duplicate, places: ["AGENTS.md:51", "AGENTS.md:748"]}
    - {kind: duplicate, places: ["AGENTS.md:119", "AGENTS.md:169", "AGENTS.md:180", "AGENTS.md:523", "AGENTS.md:771"]}
    - {kind: duplicate, places: ["AGENTS.md:120", "AGENTS.md:129", "AGENTS.md:170", "AGENTS.md:182", "AGENTS.md:411", "AGENTS.md:523"]}
    - {kind: duplicate, places: ["AGENTS.md:121", "AGENTS.md:173", "AGENTS.md:755", "AGENTS.md:771"]}
    - {kind: duplicate, places: ["AGENTS.md:181", "AGENTS.md:522"]}
    - {kind: duplicate, places: ["AGENTS.md:190", "AGENTS.md:721", "AGENTS.md:722"]}
    - {kind: duplicate, places: ["AGENTS.md:191", "AGENTS.md:754"]}
    - {kind: duplicate, places: ["AGENTS.md:192", "AGENTS.md:753"]}
    - {kind: duplicate, places: ["AGENTS.md:185", "AGENTS.md:752"]}
    - {kind: duplicate, places: ["AGENTS.md:193", "AGENTS.md:724"]}
    - {kind: duplicate, places: ["AGENTS.md:697", "AGENTS.md:761"]}
    - {kind: conflict, places: ["AGENTS.md:12", "AGENTS.md:359", "AGENTS.md:96"]}
    - {kind: conflict, places: ["AGENTS.md:647", "AGENTS.md:31", "AGENTS.md:47", "AGENTS.md:670"]}
    - {kind: drift, places: [".github/copilot-instructions.md:23", "AGENTS.md:193", "AGENTS.md:724"]}
    - {kind: drift, places: [".github/copilot-instructions.md:4", "AGENTS.md:96"]}
- repository: module-federation/core
  commit: "08fdc4dfbf4d5498638f7fa7bc2c772fcae4d066"
  files:
    - AGENTS.md
    - CLAUDE.md
    - .cursorrules
  labels:
    - {kind: duplicate, places: ["AGENTS.md:6", "AGENTS.md:37", "AGENTS.md:50"]}
    - {kind: duplicate, places: ["AGENTS.md:26", "AGENTS.md:290"]}
    - {kind: duplicate, places: ["CLAUDE.md:6", "CLAUDE.md:183", "CLAUDE.md:185", "CLAUDE.md:196", "CLAUDE.md:245"]}
    - {kind: duplicate, places: ["CLAUDE.md:73", "CLAUDE.md:183"]}
    - {kind: duplicate, places: ["CLAUDE.md:7", "CLAUDE.md:8", "CLAUDE.md:197"]}
    - {kind: duplicate, places: ["CLAUDE.md:7", "CLAUDE.md:116", "CLAUDE.md:184"]}
    - {kind: duplicate, places: ["CLAUDE.md:9", "CLAUDE.md:95", "CLAUDE.md:186"]}
    - {kind: duplicate, places: ["CLAUDE.md:96", "CLAUDE.md:210"]}
    - {kind: duplicate, places: ["CLAUDE.md:94", "CLAUDE.md:211"]}
    - {kind: duplicate, places: ["CLAUDE.md:85", "CLAUDE.md:188"]}
    - {kind: duplicate, places: ["CLAUDE.md:87", "CLAUDE.md:123"]}
    - {kind: duplicate, places: ["CLAUDE.md:89", "CLAUDE.md:192", "CLAUDE.md:297"]}
    - {kind: duplicate, places: ["CLAUDE.md:99", "CLAUDE.md:205"]}
    - {kind: duplicate, places: ["CLAUDE.md:101", "CLAUDE.md:106", "CLAUDE.md:107", "CLAUDE.md:191", "CLAUDE.md:203"]}
    - {kind: duplicate, places: ["CLAUDE.md:111", "CLAUDE.md:202"]}
    - {kind: duplicate, places: ["CLAUDE.md:175", "CLAUDE.md:176", "CLAUDE.md:198"]}
    - {kind: duplicate, places: ["CLAUDE.md:178", "CLAUDE.md:250"]}
    - {kind: duplicate, places: ["CLAUDE.md:79", "CLAUDE.md:187", "CLAUDE.md:189"]}
    - {kind: duplicate, places: ["CLAUDE.md:88", "CLAUDE.md:190", "CLAUDE.md:204", "CLAUDE.md:261", "CLAUDE.md:262"]}
    - {kind: duplicate, places: ["CLAUDE.md:88", "CLAUDE.md:263"]}
    - {kind: duplicate, places: ["CLAUDE.md:193", "CLAUDE.md:296"]}
    - {kind: duplicate, places: ["CLAUDE.md:109", "CLAUDE.md:117"]}
    - {kind: duplicate, places: [".cursorrules:5", ".cursorrules:6", ".cursorrules:23"]}
    - {kind: duplicate, places: [".cursorrules:16", ".cursorrules:37"]}
    - {kind: duplicate, places: [".cursorrules:19", ".cursorrules:38"]}
    - {kind: duplicate, places: [".cursorrules:8", ".cursorrules:35"]}
    - {kind: duplicate, places: [".cursorrules:13", ".cursorrules:19"]}
    - {kind: drift, places: ["AGENTS.md:198", "AGENTS.md:202", "CLAUDE.md:261"]}
- repository: TanStack/ai
  commit: "d3aa104932442bfb0e0268af1c8240a00fe51aa9"
  files:
    - AGENTS.md
    - CLAUDE.md
    - .github/instructions/copilot-instructions.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:9", "CLAUDE.md:353"]}
    - {kind: duplicate, places: ["CLAUDE.md:228", "CLAUDE.md:318", "CLAUDE.md:322", "CLAUDE.md:261"]}
    - {kind: duplicate, places: [".github/instructions/copilot-instructions.md:14", ".github/instructions/copilot-instructions.md:22"]}
    - {kind: duplicate, places: [".github/instructions/copilot-instructions.md:15", ".github/instructions/copilot-instructions.md:29"]}
    - {kind: duplicate, places: ["AGENTS.md:9", "AGENTS.md:115"]}
    - {kind: duplicate, places: ["CLAUDE.md:248", "CLAUDE.md:267"]}
    - {kind: duplicate, places: ["CLAUDE.md:248", "CLAUDE.md:257"]}
    - {kind: duplicate, places: ["CLAUDE.md:254", "CLAUDE.md:366"]}
    - {kind: drift, places: ["AGENTS.md:95", "CLAUDE.md:248"]}
    - {kind: drift, places: ["AGENTS.md:103", "CLAUDE.md:255"]}
    - {kind: retire, places: [".github/instructions/copilot-instructions.md:5"]}
- repository: Comfy-Org/desktop
  commit: "e2d964b7456cea8423c7b9d3371c612313c06baa"
  files:
    - .cursor/rules/integration-testing.mdc
    - .cursor/rules/playwright.mdc
    - .cursor/rules/typescript.mdc
    - .cursor/rules/vitest.mdc
    - AGENTS.md
    - CLAUDE.md
    - tests/integration/AGENTS.md
    - tests/integration/CLAUDE.md
  labels:
    - {kind: duplicate, places: [".cursor/rules/integration-testing.mdc:16", ".cursor/rules/integration-testing.mdc:103", ".cursor/rules/playwright.mdc:25"]}
    - {kind: duplicate, places: [".cursor/rules/integration-testing.mdc:9", ".cursor/rules/integration-testing.mdc:112"]}
    - {kind: duplicate, places: [".cursor/rules/integration-testing.mdc:104", ".cursor/rules/playwright.mdc:11", ".cursor/rules/playwright.mdc:12", ".cursor/rules/playwright.mdc:34"]}
    - {kind: duplicate, places: [".cursor/rules/integration-testing.mdc:13", ".cursor/rules/playwright.mdc:8"]}
    - {kind: duplicate, places: [".cursor/rules/integration-testing.mdc:14", ".cursor/rules/playwright.mdc:9"]}
    - {kind: duplicate, places: [".cursor/rules/integration-testing.mdc:20", ".cursor/rules/playwright.mdc:19"]}
    - {kind: duplicate, places: [".cursor/rules/integration-testing.mdc:21", ".cursor/rules/playwright.mdc:20"]}
    - {kind: duplicate, places: [".cursor/rules/integration-testing.mdc:22", ".cursor/rules/playwright.mdc:21"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:23", ".cursor/rules/typescript.mdc:83"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:27", ".cursor/rules/typescript.mdc:52", ".cursor/rules/typescript.mdc:84"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:36", ".cursor/rules/typescript.mdc:38", ".cursor/rules/typescript.mdc:85"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:37", ".cursor/rules/typescript.mdc:86"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:29", ".cursor/rules/typescript.mdc:77", ".cursor/rules/typescript.mdc:87"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:31", ".cursor/rules/typescript.mdc:88"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:29", ".cursor/rules/typescript.mdc:89"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:30", ".cursor/rules/typescript.mdc:57"]}
    - {kind: duplicate, places: [".cursor/rules/typescript.mdc:32", ".cursor/rules/typescript.mdc:87"]}
    - {kind: duplicate, places: [".cursor/rules/playwright.mdc:14", ".cursor/rules/vitest.mdc:12"]}
    - {kind: duplicate, places: [".cursor/rules/playwright.mdc:15", ".cursor/rules/vitest.mdc:13"]}
    - {kind: duplicate, places: ["AGENTS.md:14", "AGENTS.md:93"]}
    - {kind: duplicate, places: ["AGENTS.md:16", "AGENTS.md:62"]}
    - {kind: duplicate, places: ["AGENTS.md:18", "AGENTS.md:19", "AGENTS.md:129"]}
    - {kind: drift, places: [".cursor/rules/typescript.mdc:23", "AGENTS.md:140"]}
- repository: stickerdaniel/linkedin-mcp-server
  commit: "9bc9cf226d219e162bcf338c70aef58ce3696023"
  files:
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:14", "AGENTS.md:151"]}
    - {kind: story, places: ["AGENTS.md:190", "AGENTS.md:191"]}
    - {kind: story, places: ["AGENTS.md:265", "AGENTS.md:266", "AGENTS.md:267"]}
- repository: marcus/sidecar
  commit: "b657a3ceb5ac1456cc3bd1a64ae0315b07ceb886"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:233", "AGENTS.md:236"]}
    - {kind: story, places: ["AGENTS.md:201", "AGENTS.md:202", "AGENTS.md:203", "AGENTS.md:204"]}
- repository: 0FL01/Oxide-Agent
  commit: "3e238dd63f6f64a658bdc7a2a4e3619d7c6e27c1"
  files:
    - AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:5", "AGENTS.md:64"]}
    - {kind: duplicate, places: ["AGENTS.md:52", "AGENTS.md:182"]}
    - {kind: duplicate, places: ["AGENTS.md:42", "AGENTS.md:61", "AGENTS.md:108"]}
    - {kind: duplicate, places: ["AGENTS.md:40", "AGENTS.md:114"]}
    - {kind: duplicate, places: ["AGENTS.md:41", "AGENTS.md:115"]}
    - {kind: duplicate, places: ["AGENTS.md:46", "AGENTS.md:54"]}
    - {kind: duplicate, places: ["AGENTS.md:47", "AGENTS.md:54"]}
    - {kind: duplicate, places: ["AGENTS.md:94", "AGENTS.md:169"]}
    - {kind: duplicate, places: ["AGENTS.md:81", "AGENTS.md:170"]}
    - {kind: duplicate, places: ["AGENTS.md:60", "AGENTS.md:83"]}
    - {kind: duplicate, places: ["AGENTS.md:83", "AGENTS.md:103", "AGENTS.md:120"]}
    - {kind: duplicate, places: ["AGENTS.md:59", "AGENTS.md:97", "AGENTS.md:114"]}
    - {kind: duplicate, places: ["AGENTS.md:14", "AGENTS.md:21"]}
- repository: jpicklyk/task-orchestrator
  commit: "48749de1b33cc4a10a4041e31995bc52922c3310"
  files:
    - CLAUDE.md
    - claude-plugins/CLAUDE.md
  labels:
    - {kind: conflict, places: ["CLAUDE.md:278", "CLAUDE.md:279", "claude-plugins/CLAUDE.md:6", "claude-plugins/CLAUDE.md:7"]}
    - {kind: duplicate, places: ["CLAUDE.md:83", "CLAUDE.md:240"]}
    - {kind: duplicate, places: ["CLAUDE.md:124", "CLAUDE.md:188"]}
    - {kind: duplicate, places: ["CLAUDE.md:188", "CLAUDE.md:228", "CLAUDE.md:245"]}
    - {kind: duplicate, places: ["CLAUDE.md:232", "CLAUDE.md:252"]}
    - {kind: duplicate, places: ["CLAUDE.md:164", "CLAUDE.md:165", "CLAUDE.md:184"]}
    - {kind: duplicate, places: ["CLAUDE.md:94", "CLAUDE.md:113"]}
    - {kind: duplicate, places: ["CLAUDE.md:140", "CLAUDE.md:142", "CLAUDE.md:198"]}
    - {kind: duplicate, places: ["claude-plugins/CLAUDE.md:3", "claude-plugins/CLAUDE.md:15", "claude-plugins/CLAUDE.md:29"]}
    - {kind: story, places: ["CLAUDE.md:169", "CLAUDE.md:170"]}
    - {kind: story, places: ["CLAUDE.md:175", "CLAUDE.md:176"]}
- repository: HodeTech/ForgeLM
  commit: "6335dc2d4425538ace9e4d95163f3ee53ac0c5ae"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: conflict, places: ["CLAUDE.md:113", "CLAUDE.md:205"]}
    - {kind: duplicate, places: ["CLAUDE.md:115", "CLAUDE.md:140"]}
    - {kind: duplicate, places: ["CLAUDE.md:116", "CLAUDE.md:142", "CLAUDE.md:327"]}
    - {kind: duplicate, places: ["CLAUDE.md:28", "CLAUDE.md:334"]}
    - {kind: duplicate, places: ["CLAUDE.md:32", "CLAUDE.md:43", "CLAUDE.md:151", "CLAUDE.md:332", "CLAUDE.md:344"]}
    - {kind: duplicate, places: ["CLAUDE.md:16", "CLAUDE.md:149", "CLAUDE.md:331", "CLAUDE.md:344"]}
    - {kind: duplicate, places: ["CLAUDE.md:111", "CLAUDE.md:153"]}
    - {kind: duplicate, places: ["CLAUDE.md:9", "CLAUDE.md:123", "CLAUDE.md:124", "CLAUDE.md:127"]}
    - {kind: duplicate, places: ["CLAUDE.md:213", "CLAUDE.md:338", "CLAUDE.md:339"]}
    - {kind: duplicate, places: ["CLAUDE.md:97", "CLAUDE.md:121", "CLAUDE.md:338"]}
    - {kind: story, places: ["CLAUDE.md:203"]}
    - {kind: story, places: ["CLAUDE.md:216", "CLAUDE.md:218"]}
    - {kind: story, places: ["CLAUDE.md:220", "CLAUDE.md:224"]}
    - {kind: story, places: ["CLAUDE.md:226", "CLAUDE.md:230"]}
    - {kind: story, places: ["CLAUDE.md:239", "CLAUDE.md:243"]}
    - {kind: story, places: ["CLAUDE.md:244", "CLAUDE.md:247"]}
    - {kind: story, places: ["CLAUDE.md:249", "CLAUDE.md:257"]}
    - {kind: story, places: ["CLAUDE.md:259", "CLAUDE.md:263"]}
    - {kind: story, places: ["CLAUDE.md:280", "CLAUDE.md:282"]}
    - {kind: story, places: ["CLAUDE.md:298", "CLAUDE.md:303"]}
    - {kind: conflict, places: ["AGENTS.md:113", "AGENTS.md:205"]}
    - {kind: duplicate, places: ["AGENTS.md:115", "AGENTS.md:140"]}
    - {kind: duplicate, places: ["AGENTS.md:116", "AGENTS.md:142", "AGENTS.md:327"]}
    - {kind: duplicate, places: ["AGENTS.md:28", "AGENTS.md:334"]}
    - {kind: duplicate, places: ["AGENTS.md:32", "AGENTS.md:43", "AGENTS.md:151", "AGENTS.md:332", "AGENTS.md:344"]}
    - {kind: duplicate, places: ["AGENTS.md:16", "AGENTS.md:149", "AGENTS.md:331", "AGENTS.md:344"]}
    - {kind: duplicate, places: ["AGENTS.md:111", "AGENTS.md:153"]}
    - {kind: duplicate, places: ["AGENTS.md:9", "AGENTS.md:123", "AGENTS.md:124", "AGENTS.md:127"]}
    - {kind: duplicate, places: ["AGENTS.md:213", "AGENTS.md:338", "AGENTS.md:339"]}
    - {kind: duplicate, places: ["AGENTS.md:97", "AGENTS.md:121", "AGENTS.md:338"]}
    - {kind: story, places: ["AGENTS.md:203"]}
    - {kind: story, places: ["AGENTS.md:216", "AGENTS.md:218"]}
    - {kind: story, places: ["AGENTS.md:220", "AGENTS.md:224"]}
    - {kind: story, places: ["AGENTS.md:226", "AGENTS.md:230"]}
    - {kind: story, places: ["AGENTS.md:239", "AGENTS.md:243"]}
    - {kind: story, places: ["AGENTS.md:244", "AGENTS.md:247"]}
    - {kind: story, places: ["AGENTS.md:249", "AGENTS.md:257"]}
    - {kind: story, places: ["AGENTS.md:259", "AGENTS.md:263"]}
    - {kind: story, places: ["AGENTS.md:280", "AGENTS.md:282"]}
    - {kind: story, places: ["AGENTS.md:298", "AGENTS.md:303"]}
- repository: OpenHands/software-agent-sdk
  commit: "611629e6999ad398dc49c761721eefe18d5e6bd9"
  files:
    - AGENTS.md
    - openhands-agent-server/AGENTS.md
    - openhands-sdk/openhands/sdk/AGENTS.md
    - openhands-sdk/openhands/sdk/subagent/AGENTS.md
    - openhands-tools/openhands/tools/AGENTS.md
    - openhands-workspace/openhands/workspace/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:113", "AGENTS.md:323", "openhands-sdk/openhands/sdk/AGENTS.md:13", "openhands-tools/openhands/tools/AGENTS.md:15", "openhands-workspace/openhands/workspace/AGENTS.md:14", "openhands-agent-server/AGENTS.md:9"]}
    - {kind: duplicate, places: ["AGENTS.md:122", "AGENTS.md:325"]}
    - {kind: duplicate, places: ["AGENTS.md:324", "openhands-sdk/openhands/sdk/AGENTS.md:14"]}
    - {kind: duplicate, places: ["AGENTS.md:279", "openhands-sdk/openhands/sdk/AGENTS.md:15", "openhands-tools/openhands/tools/AGENTS.md:16", "openhands-workspace/openhands/workspace/AGENTS.md:15"]}
    - {kind: duplicate, places: ["AGENTS.md:291", "AGENTS.md:326", "openhands-agent-server/AGENTS.md:25", "openhands-agent-server/AGENTS.md:30"]}
    - {kind: duplicate, places: ["AGENTS.md:336", "openhands-sdk/openhands/sdk/AGENTS.md:20", "openhands-tools/openhands/tools/AGENTS.md:21", "openhands-workspace/openhands/workspace/AGENTS.md:20"]}
    - {kind: duplicate, places: ["AGENTS.md:115", "AGENTS.md:119", "openhands-sdk/openhands/sdk/AGENTS.md:21"]}
    - {kind: duplicate, places: ["AGENTS.md:263", "openhands-sdk/openhands/sdk/AGENTS.md:22"]}
    - {kind: duplicate, places: ["AGENTS.md:261", "AGENTS.md:266", "openhands-sdk/openhands/sdk/AGENTS.md:23"]}
    - {kind: duplicate, places: ["AGENTS.md:282", "AGENTS.md:319", "openhands-sdk/openhands/sdk/AGENTS.md:9", "openhands-tools/openhands/tools/AGENTS.md:27"]}
    - {kind: duplicate, places: ["AGENTS.md:284", "openhands-sdk/openhands/sdk/AGENTS.md:38", "openhands-tools/openhands/tools/AGENTS.md:28"]}
    - {kind: duplicate, places: ["AGENTS.md:280", "openhands-sdk/openhands/sdk/AGENTS.md:39"]}
    - {kind: duplicate, places: ["AGENTS.md:91", "openhands-sdk/openhands/sdk/AGENTS.md:124"]}
    - {kind: duplicate, places: ["AGENTS.md:92", "openhands-sdk/openhands/sdk/AGENTS.md:136"]}
    - {kind: duplicate, places: ["AGENTS.md:108", "openhands-agent-server/AGENTS.md:123", "openhands-agent-server/AGENTS.md:161", "openhands-agent-server/AGENTS.md:171"]}
    - {kind: duplicate, places: ["AGENTS.md:37", "openhands-sdk/openhands/sdk/AGENTS.md:30", "openhands-sdk/openhands/sdk/AGENTS.md:31", "openhands-sdk/openhands/sdk/AGENTS.md:32"]}
    - {kind: duplicate, places: ["AGENTS.md:38", "openhands-sdk/openhands/sdk/AGENTS.md:32", "openhands-sdk/openhands/sdk/AGENTS.md:33"]}
    - {kind: duplicate, places: ["AGENTS.md:161", "AGENTS.md:167"]}
    - {kind: duplicate, places: ["AGENTS.md:138", "AGENTS.md:160"]}
    - {kind: duplicate, places: ["AGENTS.md:159", "AGENTS.md:166"]}
    - {kind: duplicate, places: ["openhands-agent-server/AGENTS.md:136", "openhands-agent-server/AGENTS.md:184"]}
    - {kind: duplicate, places: ["openhands-sdk/openhands/sdk/subagent/AGENTS.md:33", "openhands-sdk/openhands/sdk/subagent/AGENTS.md:79", "openhands-sdk/openhands/sdk/subagent/AGENTS.md:96", "openhands-sdk/openhands/sdk/subagent/AGENTS.md:98"]}
    - {kind: duplicate, places: ["openhands-sdk/openhands/sdk/subagent/AGENTS.md:64", "openhands-sdk/openhands/sdk/subagent/AGENTS.md:70", "openhands-sdk/openhands/sdk/subagent/AGENTS.md:85"]}
    - {kind: story, places: ["AGENTS.md:342", "AGENTS.md:343"]}
- repository: ArcadeData/arcadedb
  commit: "cd29d8a308ed88d58d278c2d89f9d4a319c3747d"
  files:
    - CLAUDE.md
    - engine/CLAUDE.md
    - ha-raft/CLAUDE.md
    - studio/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:17", "CLAUDE.md:42"]}
    - {kind: duplicate, places: ["CLAUDE.md:20", "CLAUDE.md:48"]}
    - {kind: duplicate, places: ["CLAUDE.md:38", "CLAUDE.md:49"]}
    - {kind: duplicate, places: ["CLAUDE.md:25", "CLAUDE.md:37", "studio/CLAUDE.md:9", "studio/CLAUDE.md:167"]}
    - {kind: duplicate, places: ["CLAUDE.md:37", "studio/CLAUDE.md:7", "studio/CLAUDE.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:81", "CLAUDE.md:82"]}
    - {kind: duplicate, places: ["studio/CLAUDE.md:133", "studio/CLAUDE.md:193"]}
    - {kind: duplicate, places: ["studio/CLAUDE.md:142", "studio/CLAUDE.md:192"]}
    - {kind: duplicate, places: ["studio/CLAUDE.md:7", "studio/CLAUDE.md:15", "studio/CLAUDE.md:37", "studio/CLAUDE.md:148", "studio/CLAUDE.md:157", "studio/CLAUDE.md:188"]}
    - {kind: duplicate, places: ["studio/CLAUDE.md:7", "studio/CLAUDE.md:51", "studio/CLAUDE.md:66", "studio/CLAUDE.md:186"]}
    - {kind: duplicate, places: ["studio/CLAUDE.md:15", "studio/CLAUDE.md:51"]}
    - {kind: duplicate, places: ["studio/CLAUDE.md:15", "studio/CLAUDE.md:30"]}
    - {kind: duplicate, places: ["studio/CLAUDE.md:23", "studio/CLAUDE.md:30"]}
    - {kind: duplicate, places: ["studio/CLAUDE.md:81", "studio/CLAUDE.md:103"]}
    - {kind: duplicate, places: ["engine/CLAUDE.md:3", "ha-raft/CLAUDE.md:3"]}
    - {kind: duplicate, places: ["engine/CLAUDE.md:18", "engine/CLAUDE.md:38"]}
    - {kind: duplicate, places: ["engine/CLAUDE.md:36", "engine/CLAUDE.md:52"]}
    - {kind: story, places: ["ha-raft/CLAUDE.md:59", "ha-raft/CLAUDE.md:63", "ha-raft/CLAUDE.md:64"]}
- repository: DataDog/dd-trace-rb
  commit: "cf0d441e25476d5ce5260468a368a9e773f321f5"
  files:
    - .cursor/rules/code-style.mdc
    - .cursor/rules/testing.mdc
    - AGENTS.md
    - CLAUDE.md
    - lib/datadog/open_feature/AGENTS.md
    - lib/datadog/open_feature/CLAUDE.md
  labels:
    - {kind: conflict, places: ["AGENTS.md:173", ".cursor/rules/code-style.mdc:83"]}
    - {kind: conflict, places: ["AGENTS.md:15", "AGENTS.md:134", "AGENTS.md:145", ".cursor/rules/testing.mdc:39"]}
    - {kind: conflict, places: ["AGENTS.md:144", ".cursor/rules/testing.mdc:52"]}
    - {kind: conflict, places: ["AGENTS.md:125", ".cursor/rules/code-style.mdc:16", "lib/datadog/open_feature/AGENTS.md:22", "lib/datadog/open_feature/AGENTS.md:178"]}
    - {kind: duplicate, places: ["AGENTS.md:15", "AGENTS.md:134", ".cursor/rules/testing.mdc:35", ".cursor/rules/testing.mdc:38", ".cursor/rules/testing.mdc:39", ".cursor/rules/testing.mdc:48"]}
    - {kind: duplicate, places: ["AGENTS.md:138", ".cursor/rules/testing.mdc:44"]}
    - {kind: duplicate, places: ["AGENTS.md:139", ".cursor/rules/testing.mdc:45"]}
    - {kind: duplicate, places: ["AGENTS.md:140", ".cursor/rules/testing.mdc:46"]}
    - {kind: duplicate, places: ["AGENTS.md:145", ".cursor/rules/testing.mdc:53"]}
    - {kind: duplicate, places: ["AGENTS.md:25", "AGENTS.md:105", ".cursor/rules/testing.mdc:63"]}
    - {kind: duplicate, places: ["AGENTS.md:24", "AGENTS.md:130", ".cursor/rules/testing.mdc:62"]}
    - {kind: duplicate, places: ["AGENTS.md:23", ".cursor/rules/testing.mdc:11", ".cursor/rules/testing.mdc:19"]}
    - {kind: duplicate, places: ["AGENTS.md:5", ".cursor/rules/code-style.mdc:9"]}
    - {kind: duplicate, places: ["AGENTS.md:98", ".cursor/rules/code-style.mdc:12"]}
    - {kind: duplicate, places: ["AGENTS.md:113", "lib/datadog/open_feature/AGENTS.md:179"]}
    - {kind: duplicate, places: ["AGENTS.md:114", "lib/datadog/open_feature/AGENTS.md:22", "lib/datadog/open_feature/AGENTS.md:177"]}
    - {kind: duplicate, places: ["AGENTS.md:125", ".cursor/rules/code-style.mdc:16", "lib/datadog/open_feature/AGENTS.md:22"]}
    - {kind: duplicate, places: ["AGENTS.md:126", ".cursor/rules/code-style.mdc:17", "lib/datadog/open_feature/AGENTS.md:178"]}
    - {kind: duplicate, places: ["AGENTS.md:121", ".cursor/rules/code-style.mdc:77"]}
    - {kind: duplicate, places: ["AGENTS.md:168", ".cursor/rules/code-style.mdc:81", "lib/datadog/open_feature/AGENTS.md:10", "lib/datadog/open_feature/AGENTS.md:34"]}
    - {kind: duplicate, places: ["lib/datadog/open_feature/AGENTS.md:10", "lib/datadog/open_feature/AGENTS.md:34"]}
    - {kind: duplicate, places: ["AGENTS.md:172", "lib/datadog/open_feature/AGENTS.md:11", "lib/datadog/open_feature/AGENTS.md:35"]}
    - {kind: duplicate, places: ["AGENTS.md:170", "lib/datadog/open_feature/AGENTS.md:35"]}
    - {kind: duplicate, places: ["AGENTS.md:173", ".cursor/rules/code-style.mdc:83"]}
    - {kind: duplicate, places: ["AGENTS.md:206", "AGENTS.md:207", ".cursor/rules/code-style.mdc:38", ".cursor/rules/code-style.mdc:39"]}
    - {kind: duplicate, places: ["AGENTS.md:212", ".cursor/rules/code-style.mdc:35", ".cursor/rules/code-style.mdc:36", "lib/datadog/open_feature/AGENTS.md:194"]}
    - {kind: duplicate, places: ["AGENTS.md:22", ".cursor/rules/code-style.mdc:22", ".cursor/rules/code-style.mdc:23"]}
    - {kind: duplicate, places: ["AGENTS.md:216", ".cursor/rules/code-style.mdc:72", "lib/datadog/open_feature/AGENTS.md:19", "lib/datadog/open_feature/AGENTS.md:133"]}
    - {kind: duplicate, places: ["AGENTS.md:217", ".cursor/rules/code-style.mdc:30", "lib/datadog/open_feature/AGENTS.md:133"]}
    - {kind: duplicate, places: ["AGENTS.md:218", ".cursor/rules/code-style.mdc:28"]}
    - {kind: duplicate, places: ["AGENTS.md:223", ".cursor/rules/code-style.mdc:44"]}
    - {kind: duplicate, places: ["AGENTS.md:224", ".cursor/rules/code-style.mdc:45", "lib/datadog/open_feature/AGENTS.md:100"]}
    - {kind: duplicate, places: ["AGENTS.md:225", ".cursor/rules/code-style.mdc:46"]}
    - {kind: duplicate, places: ["AGENTS.md:109", "AGENTS.md:233"]}
    - {kind: duplicate, places: ["AGENTS.md:237", ".cursor/rules/code-style.mdc:87"]}
    - {kind: duplicate, places: ["AGENTS.md:244", "lib/datadog/open_feature/AGENTS.md:198"]}
    - {kind: duplicate, places: [".cursor/rules/code-style.mdc:25", ".cursor/rules/code-style.mdc:26"]}
    - {kind: duplicate, places: ["lib/datadog/open_feature/AGENTS.md:9", "lib/datadog/open_feature/AGENTS.md:31"]}
    - {kind: duplicate, places: ["lib/datadog/open_feature/AGENTS.md:9", "lib/datadog/open_feature/AGENTS.md:33"]}
    - {kind: duplicate, places: ["lib/datadog/open_feature/AGENTS.md:9", "lib/datadog/open_feature/AGENTS.md:32", ".cursor/rules/testing.mdc:12"]}
    - {kind: duplicate, places: ["lib/datadog/open_feature/AGENTS.md:14", "lib/datadog/open_feature/AGENTS.md:42"]}
    - {kind: duplicate, places: ["lib/datadog/open_feature/AGENTS.md:15", "lib/datadog/open_feature/AGENTS.md:187"]}
    - {kind: duplicate, places: ["lib/datadog/open_feature/AGENTS.md:21", "lib/datadog/open_feature/AGENTS.md:159", "lib/datadog/open_feature/AGENTS.md:160", "lib/datadog/open_feature/AGENTS.md:161", "lib/datadog/open_feature/AGENTS.md:162"]}
    - {kind: duplicate, places: ["lib/datadog/open_feature/AGENTS.md:23", "lib/datadog/open_feature/AGENTS.md:188"]}
- repository: DataDog/dd-trace-js
  commit: "5735ffe7643cd9a984a8d21bde2131cc2fbe3a50"
  files:
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:17", "AGENTS.md:18"]}
    - {kind: duplicate, places: ["AGENTS.md:13", "AGENTS.md:19"]}
    - {kind: duplicate, places: ["AGENTS.md:139", "AGENTS.md:183"]}
    - {kind: duplicate, places: ["AGENTS.md:158", "AGENTS.md:159", "AGENTS.md:160"]}
    - {kind: duplicate, places: ["AGENTS.md:159", "AGENTS.md:168"]}
    - {kind: duplicate, places: ["AGENTS.md:162", "AGENTS.md:165"]}
    - {kind: duplicate, places: ["AGENTS.md:147", "AGENTS.md:235"]}
    - {kind: duplicate, places: ["AGENTS.md:231", "AGENTS.md:232"]}
    - {kind: duplicate, places: ["AGENTS.md:234", "AGENTS.md:237"]}
    - {kind: duplicate, places: ["AGENTS.md:239", "AGENTS.md:262"]}
    - {kind: duplicate, places: ["AGENTS.md:129", "AGENTS.md:239"]}
    - {kind: duplicate, places: ["AGENTS.md:129", "AGENTS.md:238", "AGENTS.md:252"]}
    - {kind: duplicate, places: ["AGENTS.md:345", "AGENTS.md:378"]}
    - {kind: duplicate, places: ["AGENTS.md:264", "AGENTS.md:370"]}
    - {kind: conflict, places: ["AGENTS.md:5", "AGENTS.md:276"]}
- repository: sceneview/sceneview
  commit: "7cb616b71ca94421f29760aebb7ad07756eadd03"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:114", "CLAUDE.md:116", "CLAUDE.md:120", "CLAUDE.md:262", "CLAUDE.md:264", "CLAUDE.md:266"]}
    - {kind: duplicate, places: ["CLAUDE.md:118", "CLAUDE.md:151"]}
    - {kind: duplicate, places: ["CLAUDE.md:150", "CLAUDE.md:258"]}
    - {kind: duplicate, places: ["CLAUDE.md:153", "CLAUDE.md:259"]}
    - {kind: duplicate, places: ["CLAUDE.md:154", "CLAUDE.md:260"]}
    - {kind: duplicate, places: ["CLAUDE.md:20", "CLAUDE.md:27", "CLAUDE.md:31"]}
    - {kind: duplicate, places: ["CLAUDE.md:21", "CLAUDE.md:28", "CLAUDE.md:293"]}
    - {kind: duplicate, places: ["CLAUDE.md:22", "CLAUDE.md:30"]}
    - {kind: duplicate, places: ["CLAUDE.md:23", "CLAUDE.md:29"]}
    - {kind: duplicate, places: ["CLAUDE.md:186", "CLAUDE.md:196"]}
    - {kind: duplicate, places: ["CLAUDE.md:79", "CLAUDE.md:102"]}
    - {kind: duplicate, places: ["CLAUDE.md:87", "CLAUDE.md:345"]}
    - {kind: duplicate, places: ["CLAUDE.md:38", "CLAUDE.md:325", "CLAUDE.md:326"]}
    - {kind: duplicate, places: ["CLAUDE.md:97", "CLAUDE.md:309", "CLAUDE.md:325", "CLAUDE.md:351"]}
    - {kind: duplicate, places: ["CLAUDE.md:104", "CLAUDE.md:105", "CLAUDE.md:320", "CLAUDE.md:321", "CLAUDE.md:367", "CLAUDE.md:368"]}
    - {kind: conflict, places: ["CLAUDE.md:83", "CLAUDE.md:170"]}
    - {kind: conflict, places: ["CLAUDE.md:168", "CLAUDE.md:338", "CLAUDE.md:341", "CLAUDE.md:342", "CLAUDE.md:343"]}
    - {kind: conflict, places: ["CLAUDE.md:24", "CLAUDE.md:152"]}
    - {kind: conflict, places: ["CLAUDE.md:97", "CLAUDE.md:351"]}
    - {kind: conflict, places: ["CLAUDE.md:63", "CLAUDE.md:64", "CLAUDE.md:98", "CLAUDE.md:99"]}
    - {kind: conflict, places: ["CLAUDE.md:135", "CLAUDE.md:275"]}
- repository: obot-platform/obot
  commit: "ba10ff724730e58414ff2185626ea3077c698b19"
  files:
    - CLAUDE.md
    - docs/CLAUDE.md
    - ui/user/src/AGENTS.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:62", "docs/CLAUDE.md:57"]}
    - {kind: conflict, places: ["CLAUDE.md:60", "CLAUDE.md:62", "docs/CLAUDE.md:57"]}
    - {kind: duplicate, places: ["CLAUDE.md:19", "docs/CLAUDE.md:7"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:33", "docs/CLAUDE.md:35", "docs/CLAUDE.md:51"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:27", "docs/CLAUDE.md:55"]}
    - {kind: duplicate, places: ["ui/user/src/AGENTS.md:3", "ui/user/src/AGENTS.md:111"]}
- repository: gitbutlerapp/gitbutler
  commit: "fe0158d6dce3b188091a74df29844914b0b835c4"
  files:
    - .github/copilot-instructions.md
    - AGENTS.md
    - apps/lite/AGENTS.md
    - crates/AGENTS.md
    - crates/but/AGENTS.md
    - crates/but/skill/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:3", ".github/copilot-instructions.md:3"]}
    - {kind: duplicate, places: ["AGENTS.md:9", ".github/copilot-instructions.md:4"]}
    - {kind: duplicate, places: ["AGENTS.md:14", ".github/copilot-instructions.md:13"]}
    - {kind: duplicate, places: ["AGENTS.md:15", "AGENTS.md:16", "AGENTS.md:17", ".github/copilot-instructions.md:9", ".github/copilot-instructions.md:10", ".github/copilot-instructions.md:11"]}
    - {kind: duplicate, places: ["AGENTS.md:18", ".github/copilot-instructions.md:17"]}
    - {kind: duplicate, places: ["AGENTS.md:19", ".github/copilot-instructions.md:29"]}
    - {kind: duplicate, places: ["AGENTS.md:24", "crates/AGENTS.md:67", ".github/copilot-instructions.md:338"]}
    - {kind: duplicate, places: ["AGENTS.md:25", "crates/AGENTS.md:63"]}
    - {kind: duplicate, places: ["AGENTS.md:27", "AGENTS.md:28", ".github/copilot-instructions.md:337"]}
    - {kind: duplicate, places: ["AGENTS.md:32", "crates/AGENTS.md:120", ".github/copilot-instructions.md:212"]}
    - {kind: duplicate, places: ["AGENTS.md:41", ".github/copilot-instructions.md:332"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:16", ".github/copilot-instructions.md:14"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:9", ".github/copilot-instructions.md:219"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:46", "crates/but/AGENTS.md:5"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:26", "crates/AGENTS.md:32", "crates/but/AGENTS.md:18", "crates/but/AGENTS.md:21"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:122", ".github/copilot-instructions.md:173"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:127", "crates/AGENTS.md:147"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:128", "crates/but/AGENTS.md:41"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:146", "crates/but/AGENTS.md:43"]}
    - {kind: duplicate, places: ["crates/AGENTS.md:131", ".github/copilot-instructions.md:157"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:138", ".github/copilot-instructions.md:256", ".github/copilot-instructions.md:342"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:188", ".github/copilot-instructions.md:197", ".github/copilot-instructions.md:344"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:223", ".github/copilot-instructions.md:345"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:211", ".github/copilot-instructions.md:339"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:37", ".github/copilot-instructions.md:205", ".github/copilot-instructions.md:207", "apps/lite/AGENTS.md:3"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:39", "apps/lite/AGENTS.md:62"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:130", ".github/copilot-instructions.md:133", ".github/copilot-instructions.md:249", ".github/copilot-instructions.md:250"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:47", ".github/copilot-instructions.md:58", ".github/copilot-instructions.md:304"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:286", ".github/copilot-instructions.md:324"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:23", ".github/copilot-instructions.md:24", ".github/copilot-instructions.md:258", ".github/copilot-instructions.md:259"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:245", ".github/copilot-instructions.md:246", ".github/copilot-instructions.md:336"]}
    - {kind: conflict, places: ["crates/AGENTS.md:139", ".github/copilot-instructions.md:245", ".github/copilot-instructions.md:246"]}
- repository: getsentry/sentry-react-native
  commit: "95c2f89024abd8a41b51aa73566f22b1326fa05a"
  files:
    - AGENTS.md
    - packages/core/AGENTS.md
    - packages/core/android/AGENTS.md
    - packages/core/ios/AGENTS.md
    - samples/expo/AGENTS.md
    - samples/react-native/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:7", "AGENTS.md:125"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "packages/core/AGENTS.md:6"]}
    - {kind: duplicate, places: ["AGENTS.md:25", "AGENTS.md:121"]}
    - {kind: duplicate, places: ["AGENTS.md:30", "packages/core/android/AGENTS.md:9"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "packages/core/android/AGENTS.md:10"]}
    - {kind: duplicate, places: ["AGENTS.md:32", "packages/core/ios/AGENTS.md:9"]}
    - {kind: duplicate, places: ["AGENTS.md:33", "packages/core/ios/AGENTS.md:10"]}
    - {kind: duplicate, places: ["AGENTS.md:113", "samples/react-native/AGENTS.md:14"]}
- repository: shader-slang/slang
  commit: "bec577b36efa6b3c6b9d3b26aa91c3e9717ee918"
  files:
    - .github/copilot-instructions.md
    - AGENTS.md
  labels:
    - {kind: conflict, places: ["AGENTS.md:73", "AGENTS.md:74", "AGENTS.md:75", ".github/copilot-instructions.md:6", ".github/copilot-instructions.md:8", ".github/copilot-instructions.md:9"]}
    - {kind: duplicate, places: ["AGENTS.md:78", ".github/copilot-instructions.md:11"]}
    - {kind: duplicate, places: ["AGENTS.md:126", ".github/copilot-instructions.md:15", ".github/copilot-instructions.md:16"]}
    - {kind: duplicate, places: ["AGENTS.md:252", ".github/copilot-instructions.md:50"]}
    - {kind: duplicate, places: ["AGENTS.md:140", ".github/copilot-instructions.md:76"]}
    - {kind: duplicate, places: ["AGENTS.md:148", ".github/copilot-instructions.md:79"]}
    - {kind: duplicate, places: ["AGENTS.md:151", ".github/copilot-instructions.md:83"]}
    - {kind: duplicate, places: ["AGENTS.md:153", ".github/copilot-instructions.md:85"]}
    - {kind: duplicate, places: ["AGENTS.md:155", "AGENTS.md:225", ".github/copilot-instructions.md:89"]}
    - {kind: duplicate, places: ["AGENTS.md:180", "AGENTS.md:182", ".github/copilot-instructions.md:57"]}
    - {kind: duplicate, places: ["AGENTS.md:184", "AGENTS.md:238", ".github/copilot-instructions.md:58", ".github/copilot-instructions.md:59"]}
    - {kind: duplicate, places: ["AGENTS.md:186", "AGENTS.md:219", ".github/copilot-instructions.md:59", ".github/copilot-instructions.md:60"]}
    - {kind: duplicate, places: ["AGENTS.md:189", "AGENTS.md:233", ".github/copilot-instructions.md:61"]}
    - {kind: duplicate, places: ["AGENTS.md:192", "AGENTS.md:245", "AGENTS.md:270", ".github/copilot-instructions.md:63", ".github/copilot-instructions.md:106"]}
    - {kind: duplicate, places: ["AGENTS.md:193", ".github/copilot-instructions.md:64"]}
    - {kind: duplicate, places: ["AGENTS.md:195", ".github/copilot-instructions.md:65"]}
    - {kind: duplicate, places: ["AGENTS.md:258", "AGENTS.md:260", "AGENTS.md:261", "AGENTS.md:262", ".github/copilot-instructions.md:94", ".github/copilot-instructions.md:96", ".github/copilot-instructions.md:97", ".github/copilot-instructions.md:98"]}
    - {kind: duplicate, places: ["AGENTS.md:263", "AGENTS.md:264", ".github/copilot-instructions.md:99", ".github/copilot-instructions.md:100"]}
    - {kind: duplicate, places: ["AGENTS.md:267", ".github/copilot-instructions.md:103"]}
    - {kind: duplicate, places: ["AGENTS.md:275", ".github/copilot-instructions.md:111"]}
    - {kind: duplicate, places: ["AGENTS.md:167", ".github/copilot-instructions.md:127", ".github/copilot-instructions.md:128"]}
    - {kind: duplicate, places: ["AGENTS.md:173", ".github/copilot-instructions.md:129"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:131", ".github/copilot-instructions.md:154"]}
- repository: posit-dev/py-shiny
  commit: "862411ec6f54c3221c1cb4b9688d746582355fd3"
  files:
    - .github/copilot-instructions.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:17", "CLAUDE.md:185"]}
    - {kind: duplicate, places: ["CLAUDE.md:35", "CLAUDE.md:178"]}
    - {kind: duplicate, places: ["CLAUDE.md:125", "CLAUDE.md:192"]}
    - {kind: duplicate, places: ["CLAUDE.md:50", "CLAUDE.md:101"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:45", ".github/copilot-instructions.md:763"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:49", ".github/copilot-instructions.md:263", ".github/copilot-instructions.md:509"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:69", ".github/copilot-instructions.md:211"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:77", ".github/copilot-instructions.md:348"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:86", ".github/copilot-instructions.md:351"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:64", ".github/copilot-instructions.md:85", ".github/copilot-instructions.md:294", ".github/copilot-instructions.md:317"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:61", ".github/copilot-instructions.md:291"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:92", ".github/copilot-instructions.md:264", ".github/copilot-instructions.md:429"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:93", ".github/copilot-instructions.md:430"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:195", ".github/copilot-instructions.md:314"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:225", ".github/copilot-instructions.md:390"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:228", ".github/copilot-instructions.md:368"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:241", ".github/copilot-instructions.md:354"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:34", ".github/copilot-instructions.md:303", ".github/copilot-instructions.md:315"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:16", ".github/copilot-instructions.md:486"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:18", ".github/copilot-instructions.md:492"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:406", ".github/copilot-instructions.md:700"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:404", ".github/copilot-instructions.md:611"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:148", ".github/copilot-instructions.md:572", ".github/copilot-instructions.md:622"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:160", ".github/copilot-instructions.md:537"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:175", ".github/copilot-instructions.md:546"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:163", ".github/copilot-instructions.md:538", ".github/copilot-instructions.md:713"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:10", ".github/copilot-instructions.md:97"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:37", ".github/copilot-instructions.md:413"]}
    - {kind: drift, places: ["CLAUDE.md:173", ".github/copilot-instructions.md:255"]}
    - {kind: drift, places: ["CLAUDE.md:178", ".github/copilot-instructions.md:262"]}
- repository: bitwarden/server
  commit: "ac309aa19ed351406a56032d5f26a7a9a99f4abd"
  files:
    - .claude/CLAUDE.md
    - .claude/rules/auth-tokenables.md
    - .claude/rules/database-dapper.md
    - .claude/rules/database-ef.md
    - util/Seeder/CLAUDE.md
  labels:
    - {kind: duplicate, places: [".claude/CLAUDE.md:15", ".claude/CLAUDE.md:34"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:14", ".claude/CLAUDE.md:32", "util/Seeder/CLAUDE.md:128"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:19", ".claude/CLAUDE.md:47"]}
    - {kind: duplicate, places: [".claude/rules/database-dapper.md:11", ".claude/rules/database-ef.md:11"]}
    - {kind: duplicate, places: [".claude/CLAUDE.md:41", ".claude/rules/database-dapper.md:21"]}
    - {kind: duplicate, places: [".claude/rules/auth-tokenables.md:8", ".claude/rules/auth-tokenables.md:15"]}
    - {kind: duplicate, places: ["util/Seeder/CLAUDE.md:45", "util/Seeder/CLAUDE.md:63", "util/Seeder/CLAUDE.md:69"]}
    - {kind: duplicate, places: ["util/Seeder/CLAUDE.md:46", "util/Seeder/CLAUDE.md:63"]}
    - {kind: duplicate, places: ["util/Seeder/CLAUDE.md:48", "util/Seeder/CLAUDE.md:117"]}
    - {kind: duplicate, places: ["util/Seeder/CLAUDE.md:57", "util/Seeder/CLAUDE.md:99", "util/Seeder/CLAUDE.md:208"]}
- repository: openmeterio/openmeter
  commit: "7e57a394a0283fb210a644685ad1d257f6d5c85c"
  files:
    - AGENTS.md
    - CLAUDE.md
    - api/spec/AGENTS.md
  labels:
    - {kind: conflict, places: ["api/spec/AGENTS.md:209", "api/spec/AGENTS.md:318"]}
    - {kind: conflict, places: ["api/spec/AGENTS.md:501", "api/spec/AGENTS.md:707"]}
    - {kind: conflict, places: ["api/spec/AGENTS.md:240", "api/spec/AGENTS.md:276"]}
    - {kind: conflict, places: ["api/spec/AGENTS.md:392", "api/spec/AGENTS.md:414"]}
    - {kind: conflict, places: ["api/spec/AGENTS.md:243", "api/spec/AGENTS.md:293"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:22", "api/spec/AGENTS.md:48", "api/spec/AGENTS.md:693"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:18", "api/spec/AGENTS.md:45", "api/spec/AGENTS.md:684"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:31", "api/spec/AGENTS.md:692"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:169", "api/spec/AGENTS.md:686"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:280", "api/spec/AGENTS.md:678"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:65", "api/spec/AGENTS.md:608"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:36", "api/spec/AGENTS.md:745"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:366", "api/spec/AGENTS.md:385", "api/spec/AGENTS.md:450"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:345", "api/spec/AGENTS.md:455"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:141", "api/spec/AGENTS.md:466"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:136", "api/spec/AGENTS.md:446"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:416", "api/spec/AGENTS.md:446"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:417", "api/spec/AGENTS.md:491"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:304", "api/spec/AGENTS.md:372"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:755", "api/spec/AGENTS.md:835"]}
    - {kind: duplicate, places: ["api/spec/AGENTS.md:182", "api/spec/AGENTS.md:765"]}
    - {kind: duplicate, places: ["AGENTS.md:38", "api/spec/AGENTS.md:819"]}
- repository: saleor/saleor
  commit: "723cd4eba87dfc72822ade45dc08a3caa548428d"
  files:
    - AGENTS.md
    - saleor/graphql/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:16", "AGENTS.md:425"]}
    - {kind: duplicate, places: ["AGENTS.md:19", "AGENTS.md:408", "AGENTS.md:449"]}
    - {kind: duplicate, places: ["AGENTS.md:13", "AGENTS.md:330"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:604"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:606"]}
    - {kind: duplicate, places: ["AGENTS.md:22", "AGENTS.md:608"]}
    - {kind: duplicate, places: ["AGENTS.md:23", "AGENTS.md:610"]}
    - {kind: duplicate, places: ["AGENTS.md:23", "AGENTS.md:616"]}
    - {kind: duplicate, places: ["AGENTS.md:24", "AGENTS.md:613"]}
    - {kind: duplicate, places: ["AGENTS.md:51", "saleor/graphql/AGENTS.md:6"]}
    - {kind: duplicate, places: ["AGENTS.md:69", "AGENTS.md:81"]}
    - {kind: duplicate, places: ["AGENTS.md:96", "AGENTS.md:144"]}
    - {kind: duplicate, places: ["AGENTS.md:98", "AGENTS.md:130"]}
    - {kind: duplicate, places: ["AGENTS.md:99", "AGENTS.md:132"]}
    - {kind: duplicate, places: ["AGENTS.md:104", "AGENTS.md:131"]}
    - {kind: duplicate, places: ["AGENTS.md:101", "AGENTS.md:105"]}
    - {kind: duplicate, places: ["AGENTS.md:107", "AGENTS.md:151"]}
    - {kind: duplicate, places: ["AGENTS.md:108", "AGENTS.md:152", "AGENTS.md:612"]}
    - {kind: duplicate, places: ["AGENTS.md:109", "AGENTS.md:158"]}
    - {kind: duplicate, places: ["AGENTS.md:134", "AGENTS.md:177"]}
    - {kind: duplicate, places: ["AGENTS.md:281", "AGENTS.md:630"]}
    - {kind: duplicate, places: ["AGENTS.md:395", "AGENTS.md:420", "AGENTS.md:448"]}
    - {kind: duplicate, places: ["AGENTS.md:313", "AGENTS.md:445"]}
    - {kind: duplicate, places: ["AGENTS.md:354", "AGENTS.md:446"]}
    - {kind: duplicate, places: ["AGENTS.md:497", "saleor/graphql/AGENTS.md:53"]}
    - {kind: conflict, places: ["AGENTS.md:431", "AGENTS.md:464"]}
    - {kind: conflict, places: ["AGENTS.md:526", "AGENTS.md:581"]}
- repository: adamayoung/TMDb
  commit: "529219b442ed0fba0171472b4beebc6da8339a42"
  files:
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:329", "CLAUDE.md:409"]}
    - {kind: duplicate, places: ["CLAUDE.md:342", "CLAUDE.md:410", "CLAUDE.md:558", "CLAUDE.md:624"]}
    - {kind: duplicate, places: ["CLAUDE.md:411", "CLAUDE.md:559"]}
    - {kind: duplicate, places: ["CLAUDE.md:435", "CLAUDE.md:547", "CLAUDE.md:580"]}
    - {kind: duplicate, places: ["CLAUDE.md:436", "CLAUDE.md:517"]}
    - {kind: duplicate, places: ["CLAUDE.md:36", "CLAUDE.md:264", "CLAUDE.md:575"]}
    - {kind: duplicate, places: ["CLAUDE.md:239", "CLAUDE.md:256"]}
    - {kind: duplicate, places: ["CLAUDE.md:241", "CLAUDE.md:302"]}
    - {kind: duplicate, places: ["CLAUDE.md:265", "CLAUDE.md:291"]}
    - {kind: duplicate, places: ["CLAUDE.md:272", "CLAUDE.md:548"]}
    - {kind: duplicate, places: ["CLAUDE.md:399", "CLAUDE.md:443"]}
    - {kind: duplicate, places: ["CLAUDE.md:478", "CLAUDE.md:541"]}
    - {kind: duplicate, places: ["CLAUDE.md:480", "CLAUDE.md:497"]}
    - {kind: duplicate, places: ["CLAUDE.md:479", "CLAUDE.md:496", "CLAUDE.md:538"]}
    - {kind: duplicate, places: ["CLAUDE.md:541", "CLAUDE.md:552", "CLAUDE.md:574"]}
    - {kind: duplicate, places: ["CLAUDE.md:197", "CLAUDE.md:208", "CLAUDE.md:218"]}
    - {kind: duplicate, places: ["CLAUDE.md:319", "CLAUDE.md:551"]}
    - {kind: duplicate, places: ["CLAUDE.md:320", "CLAUDE.md:331"]}
    - {kind: story, places: ["CLAUDE.md:212"]}
    - {kind: story, places: ["CLAUDE.md:224"]}
    - {kind: story, places: ["CLAUDE.md:366"]}
    - {kind: story, places: ["CLAUDE.md:422"]}
- repository: gronxb/hot-updater
  commit: "c9652700c50f824e0e8ec9dac12e27c834a78af7"
  files:
    - AGENTS.md
    - CLAUDE.md
    - docs/CLAUDE.md
    - packages/server/AGENTS.md
    - plugins/plugin-core/CLAUDE.md
  labels:
    - {kind: conflict, places: ["CLAUDE.md:125", "docs/CLAUDE.md:7"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:114", "docs/CLAUDE.md:134", "docs/CLAUDE.md:300"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:103", "docs/CLAUDE.md:105", "docs/CLAUDE.md:301"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:109", "docs/CLAUDE.md:131", "docs/CLAUDE.md:302"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:174", "docs/CLAUDE.md:175", "docs/CLAUDE.md:303"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:182", "docs/CLAUDE.md:304"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:184", "docs/CLAUDE.md:305"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:145", "docs/CLAUDE.md:178", "docs/CLAUDE.md:306"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:185", "docs/CLAUDE.md:307"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:137", "docs/CLAUDE.md:308"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:141", "docs/CLAUDE.md:165", "docs/CLAUDE.md:309"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:141", "docs/CLAUDE.md:164"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:129", "docs/CLAUDE.md:310"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:188", "docs/CLAUDE.md:311"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:151", "docs/CLAUDE.md:233"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:14", "docs/CLAUDE.md:15", "docs/CLAUDE.md:193", "docs/CLAUDE.md:200", "docs/CLAUDE.md:312"]}
    - {kind: duplicate, places: ["docs/CLAUDE.md:29", "docs/CLAUDE.md:33"]}
    - {kind: duplicate, places: ["plugins/plugin-core/CLAUDE.md:20", "plugins/plugin-core/CLAUDE.md:63", "plugins/plugin-core/CLAUDE.md:99"]}
    - {kind: duplicate, places: ["plugins/plugin-core/CLAUDE.md:19", "plugins/plugin-core/CLAUDE.md:64", "plugins/plugin-core/CLAUDE.md:99"]}
    - {kind: duplicate, places: ["plugins/plugin-core/CLAUDE.md:22", "plugins/plugin-core/CLAUDE.md:69"]}
    - {kind: duplicate, places: ["plugins/plugin-core/CLAUDE.md:21", "plugins/plugin-core/CLAUDE.md:68"]}
    - {kind: duplicate, places: ["plugins/plugin-core/CLAUDE.md:11", "plugins/plugin-core/CLAUDE.md:98"]}
    - {kind: duplicate, places: ["plugins/plugin-core/CLAUDE.md:15", "plugins/plugin-core/CLAUDE.md:23", "plugins/plugin-core/CLAUDE.md:102"]}
    - {kind: duplicate, places: ["plugins/plugin-core/CLAUDE.md:27", "plugins/plugin-core/CLAUDE.md:75"]}
    - {kind: duplicate, places: ["CLAUDE.md:113", "plugins/plugin-core/CLAUDE.md:74"]}
    - {kind: duplicate, places: ["CLAUDE.md:119", "plugins/plugin-core/CLAUDE.md:78"]}
    - {kind: duplicate, places: ["CLAUDE.md:41", "CLAUDE.md:44", "CLAUDE.md:47", "plugins/plugin-core/CLAUDE.md:87", "plugins/plugin-core/CLAUDE.md:90", "plugins/plugin-core/CLAUDE.md:93"]}
    - {kind: duplicate, places: ["CLAUDE.md:7", "CLAUDE.md:123"]}
    - {kind: duplicate, places: ["AGENTS.md:15", "AGENTS.md:43"]}
    - {kind: duplicate, places: ["packages/server/AGENTS.md:7", "packages/server/AGENTS.md:25"]}
    - {kind: duplicate, places: ["packages/server/AGENTS.md:15", "packages/server/AGENTS.md:16", "packages/server/AGENTS.md:34", "packages/server/AGENTS.md:40"]}
    - {kind: duplicate, places: ["packages/server/AGENTS.md:9", "packages/server/AGENTS.md:34"]}
    - {kind: duplicate, places: ["packages/server/AGENTS.md:31", "packages/server/AGENTS.md:38"]}
- repository: smart-mcp-proxy/mcpproxy-go
  commit: "20a3e5094ad613cf0b153648b19e13fd6ef1615d"
  files:
    - AGENTS.md
    - CLAUDE.md
    - specs/045-paperclip-cockpit/agent-instructions/backend-engineer/AGENTS.md
    - specs/045-paperclip-cockpit/agent-instructions/ceo/AGENTS.md
    - specs/045-paperclip-cockpit/agent-instructions/critic/AGENTS.md
    - specs/045-paperclip-cockpit/agent-instructions/critic/GEMINI.md
    - specs/045-paperclip-cockpit/agent-instructions/frontend-engineer/AGENTS.md
    - specs/045-paperclip-cockpit/agent-instructions/macos-engineer/AGENTS.md
    - specs/045-paperclip-cockpit/agent-instructions/release-engineer/AGENTS.md
    - specs/064-glass-cockpit/agent-instructions/_shared/AGENTS.md
    - specs/064-glass-cockpit/agent-instructions/backend-engineer/AGENTS.md
    - specs/064-glass-cockpit/agent-instructions/ceo/AGENTS.md
    - specs/064-glass-cockpit/agent-instructions/codex-reviewer/AGENTS.md
    - specs/064-glass-cockpit/agent-instructions/critic/GEMINI.md
    - specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md
    - specs/064-glass-cockpit/agent-instructions/frontend-engineer/AGENTS.md
    - specs/064-glass-cockpit/agent-instructions/kimi-reviewer/AGENTS.md
    - specs/064-glass-cockpit/agent-instructions/macos-engineer/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:37", "AGENTS.md:41"]}
    - {kind: duplicate, places: ["CLAUDE.md:117", "CLAUDE.md:125"]}
    - {kind: duplicate, places: ["CLAUDE.md:38", "CLAUDE.md:59"]}
    - {kind: duplicate, places: ["CLAUDE.md:35", "CLAUDE.md:36", "CLAUDE.md:68", "CLAUDE.md:69"]}
    - {kind: duplicate, places: ["CLAUDE.md:117", "CLAUDE.md:128"]}
    - {kind: duplicate, places: ["CLAUDE.md:161", "CLAUDE.md:163"]}
    - {kind: conflict, places: ["CLAUDE.md:44", "CLAUDE.md:125"]}
    - {kind: conflict, places: ["CLAUDE.md:27", "CLAUDE.md:161", "CLAUDE.md:162", "CLAUDE.md:163"]}
    - {kind: conflict, places: ["CLAUDE.md:95", "CLAUDE.md:147"]}
    - {kind: drift, places: ["CLAUDE.md:70", "AGENTS.md:10"]}
    - {kind: duplicate, places: ["specs/045-paperclip-cockpit/agent-instructions/backend-engineer/AGENTS.md:11", "specs/045-paperclip-cockpit/agent-instructions/backend-engineer/AGENTS.md:38", "specs/045-paperclip-cockpit/agent-instructions/backend-engineer/AGENTS.md:44"]}
    - {kind: duplicate, places: ["specs/045-paperclip-cockpit/agent-instructions/frontend-engineer/AGENTS.md:11", "specs/045-paperclip-cockpit/agent-instructions/frontend-engineer/AGENTS.md:38"]}
    - {kind: duplicate, places: ["specs/045-paperclip-cockpit/agent-instructions/release-engineer/AGENTS.md:11", "specs/045-paperclip-cockpit/agent-instructions/release-engineer/AGENTS.md:39"]}
    - {kind: duplicate, places: ["specs/045-paperclip-cockpit/agent-instructions/macos-engineer/AGENTS.md:11", "specs/045-paperclip-cockpit/agent-instructions/macos-engineer/AGENTS.md:39"]}
    - {kind: duplicate, places: ["specs/045-paperclip-cockpit/agent-instructions/macos-engineer/AGENTS.md:13", "specs/045-paperclip-cockpit/agent-instructions/macos-engineer/AGENTS.md:43"]}
    - {kind: duplicate, places: ["specs/064-glass-cockpit/agent-instructions/ceo/AGENTS.md:7", "specs/064-glass-cockpit/agent-instructions/ceo/AGENTS.md:20", "specs/064-glass-cockpit/agent-instructions/ceo/AGENTS.md:40"]}
    - {kind: duplicate, places: ["specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:6", "specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:14"]}
    - {kind: duplicate, places: ["specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:6", "specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:17", "specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:22", "specs/064-glass-cockpit/agent-instructions/_shared/AGENTS.md:29"]}
    - {kind: duplicate, places: ["specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:25", "specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:28", "specs/064-glass-cockpit/agent-instructions/_shared/AGENTS.md:9", "specs/064-glass-cockpit/agent-instructions/_shared/AGENTS.md:29"]}
    - {kind: duplicate, places: ["specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:43", "specs/064-glass-cockpit/agent-instructions/_shared/AGENTS.md:23"]}
    - {kind: duplicate, places: ["specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:11", "specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:40"]}
    - {kind: duplicate, places: ["specs/064-glass-cockpit/agent-instructions/codex-reviewer/AGENTS.md:13", "specs/064-glass-cockpit/agent-instructions/codex-reviewer/AGENTS.md:14"]}
    - {kind: duplicate, places: ["specs/064-glass-cockpit/agent-instructions/kimi-reviewer/AGENTS.md:3", "specs/064-glass-cockpit/agent-instructions/kimi-reviewer/AGENTS.md:4", "specs/064-glass-cockpit/agent-instructions/kimi-reviewer/AGENTS.md:14"]}
    - {kind: conflict, places: ["specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:25", "specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:28", "specs/064-glass-cockpit/agent-instructions/_shared/AGENTS.md:9"]}
    - {kind: conflict, places: ["specs/064-glass-cockpit/agent-instructions/codex-reviewer/AGENTS.md:3", "specs/064-glass-cockpit/agent-instructions/codex-reviewer/AGENTS.md:13"]}
    - {kind: drift, places: ["specs/064-glass-cockpit/agent-instructions/critic/GEMINI.md:5", "specs/064-glass-cockpit/agent-instructions/codex-reviewer/AGENTS.md:12", "specs/064-glass-cockpit/agent-instructions/kimi-reviewer/AGENTS.md:14"]}
    - {kind: drift, places: ["CLAUDE.md:8", "CLAUDE.md:13", "specs/064-glass-cockpit/agent-instructions/_shared/AGENTS.md:3", "specs/064-glass-cockpit/agent-instructions/_shared/AGENTS.md:11", "specs/064-glass-cockpit/agent-instructions/engineer/AGENTS.md:14"]}
    - {kind: retire, places: ["specs/064-glass-cockpit/agent-instructions/codex-reviewer/AGENTS.md:12"]}
- repository: AllYourBot/hostedgpt
  commit: "d7f322f483c231af95f1c3e97ec2201fc9506cc6"
  files:
    - .github/copilot-instructions.md
    - AGENTS.md
    - CLAUDE.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:3", ".github/copilot-instructions.md:6"]}
    - {kind: duplicate, places: ["AGENTS.md:61", ".github/copilot-instructions.md:15"]}
    - {kind: duplicate, places: ["AGENTS.md:37", ".github/copilot-instructions.md:16", ".github/copilot-instructions.md:97"]}
    - {kind: duplicate, places: ["AGENTS.md:61", ".github/copilot-instructions.md:17"]}
    - {kind: duplicate, places: ["AGENTS.md:31", "AGENTS.md:32", ".github/copilot-instructions.md:18", ".github/copilot-instructions.md:28", ".github/copilot-instructions.md:36"]}
    - {kind: duplicate, places: ["AGENTS.md:20", ".github/copilot-instructions.md:19", ".github/copilot-instructions.md:29"]}
    - {kind: duplicate, places: ["AGENTS.md:54", ".github/copilot-instructions.md:20", ".github/copilot-instructions.md:30", ".github/copilot-instructions.md:53"]}
    - {kind: duplicate, places: ["AGENTS.md:37", ".github/copilot-instructions.md:21"]}
    - {kind: duplicate, places: ["AGENTS.md:58", ".github/copilot-instructions.md:22", ".github/copilot-instructions.md:60"]}
    - {kind: duplicate, places: ["AGENTS.md:34", ".github/copilot-instructions.md:39", ".github/copilot-instructions.md:40", ".github/copilot-instructions.md:41", ".github/copilot-instructions.md:43"]}
    - {kind: duplicate, places: ["AGENTS.md:34", ".github/copilot-instructions.md:40", ".github/copilot-instructions.md:92"]}
    - {kind: duplicate, places: ["AGENTS.md:21", ".github/copilot-instructions.md:50", ".github/copilot-instructions.md:95"]}
    - {kind: duplicate, places: ["AGENTS.md:22", ".github/copilot-instructions.md:96"]}
    - {kind: duplicate, places: ["AGENTS.md:67", ".github/copilot-instructions.md:58", ".github/copilot-instructions.md:59"]}
    - {kind: duplicate, places: ["AGENTS.md:68", ".github/copilot-instructions.md:101", ".github/copilot-instructions.md:102"]}
    - {kind: duplicate, places: ["AGENTS.md:69", ".github/copilot-instructions.md:89"]}
    - {kind: duplicate, places: ["AGENTS.md:70", ".github/copilot-instructions.md:88"]}
    - {kind: duplicate, places: ["AGENTS.md:71", ".github/copilot-instructions.md:66", ".github/copilot-instructions.md:110"]}
    - {kind: duplicate, places: ["AGENTS.md:72", ".github/copilot-instructions.md:68"]}
    - {kind: duplicate, places: ["AGENTS.md:73", ".github/copilot-instructions.md:76"]}
    - {kind: duplicate, places: ["AGENTS.md:73", ".github/copilot-instructions.md:78"]}
    - {kind: duplicate, places: ["AGENTS.md:13", ".github/copilot-instructions.md:67"]}
    - {kind: duplicate, places: ["AGENTS.md:39", ".github/copilot-instructions.md:72"]}
    - {kind: duplicate, places: ["AGENTS.md:64", ".github/copilot-instructions.md:10"]}
    - {kind: duplicate, places: ["AGENTS.md:51", ".github/copilot-instructions.md:12"]}
    - {kind: duplicate, places: ["AGENTS.md:26", ".github/copilot-instructions.md:100"]}
    - {kind: duplicate, places: ["AGENTS.md:38", ".github/copilot-instructions.md:61"]}
    - {kind: conflict, places: ["AGENTS.md:38", ".github/copilot-instructions.md:61"]}
- repository: ActiveMemory/ctx
  commit: "ce5a832885d66ba3608e02d2db85e5e90a455559"
  files:
    - .cursor/rules/product.mdc
    - .cursor/rules/structure.mdc
    - .cursor/rules/tech.mdc
    - .cursor/rules/workflow.mdc
    - .github/copilot-instructions.md
    - AGENTS.md
    - CLAUDE.md
    - internal/assets/claude/CLAUDE.md
  labels:
    - {kind: duplicate, places: ["CLAUDE.md:93", "CLAUDE.md:112"]}
    - {kind: conflict, places: ["CLAUDE.md:13", "CLAUDE.md:15", "internal/assets/claude/CLAUDE.md:12", "internal/assets/claude/CLAUDE.md:22"]}
    - {kind: duplicate, places: ["CLAUDE.md:8", "CLAUDE.md:9", "internal/assets/claude/CLAUDE.md:8", "internal/assets/claude/CLAUDE.md:9"]}
    - {kind: duplicate, places: ["CLAUDE.md:13", "internal/assets/claude/CLAUDE.md:19"]}
    - {kind: duplicate, places: ["CLAUDE.md:15", "CLAUDE.md:18", "internal/assets/claude/CLAUDE.md:43", "internal/assets/claude/CLAUDE.md:46"]}
    - {kind: duplicate, places: ["CLAUDE.md:20", "internal/assets/claude/CLAUDE.md:48"]}
    - {kind: duplicate, places: ["CLAUDE.md:22", "CLAUDE.md:48", "internal/assets/claude/CLAUDE.md:50", "internal/assets/claude/CLAUDE.md:76"]}
    - {kind: duplicate, places: ["CLAUDE.md:26", "CLAUDE.md:30", "CLAUDE.md:31", "internal/assets/claude/CLAUDE.md:54", "internal/assets/claude/CLAUDE.md:58", "internal/assets/claude/CLAUDE.md:59"]}
    - {kind: duplicate, places: ["CLAUDE.md:33", "CLAUDE.md:35", "internal/assets/claude/CLAUDE.md:61", "internal/assets/claude/CLAUDE.md:63"]}
    - {kind: duplicate, places: ["CLAUDE.md:40", "internal/assets/claude/CLAUDE.md:68"]}
    - {kind: duplicate, places: ["CLAUDE.md:56", "CLAUDE.md:64", "internal/assets/claude/CLAUDE.md:84", "internal/assets/claude/CLAUDE.md:92"]}
    - {kind: duplicate, places: ["CLAUDE.md:68", "internal/assets/claude/CLAUDE.md:96"]}
    - {kind: duplicate, places: ["CLAUDE.md:72", "internal/assets/claude/CLAUDE.md:100"]}
    - {kind: duplicate, places: ["CLAUDE.md:75", "internal/assets/claude/CLAUDE.md:103"]}
    - {kind: duplicate, places: ["CLAUDE.md:88", "internal/assets/claude/CLAUDE.md:116"]}
    - {kind: duplicate, places: ["CLAUDE.md:97", "CLAUDE.md:105", "internal/assets/claude/CLAUDE.md:123", "internal/assets/claude/CLAUDE.md:131"]}
    - {kind: duplicate, places: ["CLAUDE.md:108", "internal/assets/claude/CLAUDE.md:134"]}
    - {kind: duplicate, places: ["CLAUDE.md:114", "CLAUDE.md:120", "internal/assets/claude/CLAUDE.md:141", "internal/assets/claude/CLAUDE.md:150"]}
    - {kind: duplicate, places: ["CLAUDE.md:126", "internal/assets/claude/CLAUDE.md:156"]}
    - {kind: duplicate, places: ["CLAUDE.md:131", "internal/assets/claude/CLAUDE.md:164"]}
    - {kind: duplicate, places: [".cursor/rules/workflow.mdc:33", ".cursor/rules/structure.mdc:19"]}
    - {kind: duplicate, places: [".cursor/rules/product.mdc:29", ".cursor/rules/tech.mdc:33"]}
    - {kind: duplicate, places: [".cursor/rules/product.mdc:29", ".cursor/rules/tech.mdc:11"]}
    - {kind: duplicate, places: [".cursor/rules/product.mdc:26", ".cursor/rules/product.mdc:42", ".cursor/rules/tech.mdc:38"]}
    - {kind: duplicate, places: [".cursor/rules/product.mdc:43", ".cursor/rules/tech.mdc:34"]}
    - {kind: duplicate, places: [".cursor/rules/product.mdc:35", ".cursor/rules/product.mdc:47"]}
    - {kind: duplicate, places: [".cursor/rules/tech.mdc:11", ".cursor/rules/tech.mdc:36"]}
    - {kind: duplicate, places: [".cursor/rules/tech.mdc:15", ".cursor/rules/tech.mdc:42"]}
    - {kind: duplicate, places: [".cursor/rules/structure.mdc:16", ".cursor/rules/tech.mdc:26", ".cursor/rules/tech.mdc:59"]}
    - {kind: duplicate, places: [".cursor/rules/structure.mdc:15", ".cursor/rules/tech.mdc:22"]}
    - {kind: duplicate, places: [".cursor/rules/structure.mdc:18", ".cursor/rules/structure.mdc:54", ".cursor/rules/tech.mdc:58"]}
    - {kind: duplicate, places: [".cursor/rules/structure.mdc:47", ".cursor/rules/structure.mdc:63"]}
    - {kind: duplicate, places: [".cursor/rules/structure.mdc:51", ".cursor/rules/structure.mdc:64"]}
    - {kind: duplicate, places: [".cursor/rules/structure.mdc:30", ".cursor/rules/tech.mdc:17"]}
    - {kind: duplicate, places: [".github/copilot-instructions.md:45", ".github/copilot-instructions.md:70"]}
    - {kind: drift, places: [".github/copilot-instructions.md:32", ".github/copilot-instructions.md:45", "CLAUDE.md:31", "CLAUDE.md:100"]}
- repository: onyx-dot-app/onyx
  commit: "a7d66a8b778c3f9026c4f89dae47d14a3f84816f"
  files:
    - .devcontainer/claude-code/CLAUDE.md
    - AGENTS.md
    - backend/AGENTS.md
    - mobile/AGENTS.md
    - web/AGENTS.md
  labels:
    - {kind: duplicate, places: ["AGENTS.md:66", "AGENTS.md:79"]}
    - {kind: duplicate, places: ["AGENTS.md:85", "backend/AGENTS.md:139"]}
    - {kind: duplicate, places: ["AGENTS.md:83", "backend/AGENTS.md:94"]}
    - {kind: duplicate, places: ["AGENTS.md:35", "backend/AGENTS.md:12"]}
    - {kind: duplicate, places: ["AGENTS.md:48", "AGENTS.md:49", "mobile/AGENTS.md:4"]}
    - {kind: duplicate, places: ["backend/AGENTS.md:36", "backend/AGENTS.md:55"]}
    - {kind: duplicate, places: ["backend/AGENTS.md:32", "backend/AGENTS.md:37"]}
    - {kind: duplicate, places: ["backend/AGENTS.md:167", "web/AGENTS.md:653"]}
    - {kind: duplicate, places: ["AGENTS.md:84", "backend/AGENTS.md:164", "web/AGENTS.md:651"]}
    - {kind: duplicate, places: ["AGENTS.md:85", "backend/AGENTS.md:174"]}
    - {kind: duplicate, places: ["web/AGENTS.md:10", "web/AGENTS.md:16"]}
    - {kind: duplicate, places: ["backend/AGENTS.md:196", "backend/AGENTS.md:208"]}
    - {kind: conflict, places: ["web/AGENTS.md:15", "web/AGENTS.md:484"]}
    - {kind: conflict, places: ["web/AGENTS.md:155", "web/AGENTS.md:412"]}
    - {kind: conflict, places: ["web/AGENTS.md:316", "web/AGENTS.md:354", "web/AGENTS.md:486"]}
    - {kind: conflict, places: ["web/AGENTS.md:320", "web/AGENTS.md:335"]}
    - {kind: drift, places: ["AGENTS.md:24", ".devcontainer/claude-code/CLAUDE.md:34"]}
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
