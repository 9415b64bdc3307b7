// RUN: harden-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --harden-limit=budget-nesting-depth=6

// expected-error @+1 {{are nested 8 levels deep, over the limit of 6; raise it with --harden-limit=budget-nesting-depth=<n> [budget-nesting-depth]}}
module { module { module { module {} } } }

// -----

// Either form of a region takes two levels.
module { module { module {} } }
"a.b"() ({ "a.b"() ({ "a.b"() ({}) : () -> () }) : () -> () }) : () -> ()

// -----

// expected-error @+1 {{7 levels deep, over the limit of 6; raise it with --harden-limit=budget-nesting-depth=<n> [budget-nesting-depth]}}
"a.b"() {a = [[tuple<() -> (tuple<>)>]]} : () -> ()

// -----

#one = [0]
#three = [[#one]]
#five = [[#three]]
// expected-error @+1 {{7 levels deep, over the limit of 6; raise it with --harden-limit=budget-nesting-depth=<n> [budget-nesting-depth]}}
"a.b"() {a = #five} : () -> ()

// -----

// expected-error @+1 {{7 levels deep, over the limit of 6; raise it with --harden-limit=budget-nesting-depth=<n> [budget-nesting-depth]}}
#map = affine_map<(d) -> (- - - - - - d)>

// -----

// Strings, comments and comparisons open nothing: [[[[[[[[
"a.b"() {a = "[[[[[[[[\"[[[[[[[[\\", b = "[[[[[[[["} : () -> ()
#set = affine_set<(d) : (d <= 1, d <= 2, d <= 3, d <= 4, d <= 5, d <= 6, d >= 0)>

// -----

#a = loc("a")
#b = loc("b"(#a))
#c = loc("c"(#b))
// expected-error @+1 {{7 levels deep, over the limit of 6; raise it with --harden-limit=budget-nesting-depth=<n> [budget-nesting-depth]}}
#d = loc("d"(#c))

// -----

// expected-error @+1 {{7 levels deep, over the limit of 6; raise it with --harden-limit=budget-nesting-depth=<n> [budget-nesting-depth]}}
"a.b"() {a = [affine_map<(d) -> (((d + d - d * 2) mod 3 floordiv 5 ceildiv 7) + d + d + d + d + d + d + d + d + d + d)>]} : () -> ()

// -----

// Each result of a map is an expression of its own.
"a.b"() {a = [affine_map<(d) -> (d + d + d + d + d + d + d + d + d + d, d + d + d + d + d + d + d + d + d + d)>]} : () -> ()

// -----

// The attributes and types of an unregistered dialect hold no comments.
"a.b"() {a = #a.url<http://a>} : () -> !a<path[//b]>
"a.b"() {a = #a.url<http://a>} : () -> !a<path[//b]>
"a.b"() {a = #a.url<http://a>} : () -> !a<path[//b]>
"a.b"() {a = #a.url<http://a>} : () -> !a<path[//b]>
