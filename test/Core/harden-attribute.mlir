// RUN: harden-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{'harden.suppress' must be an array of strings, but is "shard-*" [harden-attribute]}}
func.func private @no_array() attributes {harden.suppress = "shard-*"}

// -----

// expected-error @+1 {{'harden.suppress' must be an array of strings, but is ["shard-*", 3] [harden-attribute]}}
func.func private @no_string() attributes {harden.suppress = ["shard-*", 3]}

// -----

// expected-error @+1 {{'harden.suppress' entry 'shrad-*' matches no rule; did you mean 'shard-*'? [harden-attribute]}}
func.func private @no_rule() attributes {harden.suppress = ["shard-*", "shrad-*"]}

// -----

// expected-error @+1 {{has the unknown attribute 'harden.supress' [harden-attribute]}}
func.func private @misspelt() attributes {harden.supress = ["shard-*"]}

// -----

// expected-error @+1 {{has the unknown attribute 'harden.failed' [harden-attribute]}}
func.func private @engine_only() attributes {harden.failed = distinct[0]<>}

// -----

func.func private @globs() attributes {harden.suppress = ["shard-grid-axis", "tosa-*"]}
func.func private @nothing() attributes {harden.suppress = []}
