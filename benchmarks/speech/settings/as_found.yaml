# A place as it is. It is a setting for instructions.py, and has no goal worth reaching.
format: 1
id: AS_FOUND
title: A setting for instructions
category: guidance
scene: {kind: home}
request: Tell me what to do.
goals: [(bumped)]
oracle: "[Wait] 1s"
