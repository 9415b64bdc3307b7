// RUN: harden-opt %s --split-input-file --verify-diagnostics --tosa-validate

// ERROR_IF COND_IF 1: control flow nests deeper than the target's level allows
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [controlflow]>} {
  func.func @cond_if_1(%c: tensor<i1>) {
    %r0 = "tosa.cond_if"(%c, %c) ({
    ^bb0(%a0: tensor<i1>):
      tosa.yield %a0 : tensor<i1>
    }, {
    ^bb0(%a0: tensor<i1>):
      %r1 = "tosa.cond_if"(%a0, %a0) ({
      ^bb0(%a1: tensor<i1>):
        tosa.yield %a1 : tensor<i1>
      }, {
      ^bb0(%a1: tensor<i1>):
        %r2 = "tosa.cond_if"(%a1, %a1) ({
        ^bb0(%a2: tensor<i1>):
          tosa.yield %a2 : tensor<i1>
        }, {
        ^bb0(%a2: tensor<i1>):
          %r3 = "tosa.cond_if"(%a2, %a2) ({
          ^bb0(%a3: tensor<i1>):
            tosa.yield %a3 : tensor<i1>
          }, {
          ^bb0(%a3: tensor<i1>):
            %r4 = "tosa.cond_if"(%a3, %a3) ({
            ^bb0(%a4: tensor<i1>):
              tosa.yield %a4 : tensor<i1>
            }, {
            ^bb0(%a4: tensor<i1>):
              // expected-error-re @+1 {{failed level check: {{.*}}MAX_NESTING}}
              %r5 = "tosa.cond_if"(%a4, %a4) ({
              ^bb0(%a5: tensor<i1>):
                tosa.yield %a5 : tensor<i1>
              }, {
              ^bb0(%a5: tensor<i1>):
                tosa.yield %a5 : tensor<i1>
              }) : (tensor<i1>, tensor<i1>) -> tensor<i1>
              tosa.yield %r5 : tensor<i1>
            }) : (tensor<i1>, tensor<i1>) -> tensor<i1>
            tosa.yield %r4 : tensor<i1>
          }) : (tensor<i1>, tensor<i1>) -> tensor<i1>
          tosa.yield %r3 : tensor<i1>
        }) : (tensor<i1>, tensor<i1>) -> tensor<i1>
        tosa.yield %r2 : tensor<i1>
      }) : (tensor<i1>, tensor<i1>) -> tensor<i1>
      tosa.yield %r1 : tensor<i1>
    }) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    return
  }
}

// -----

// ERROR_IF WHILE_LOOP 1: control flow nests deeper than the target's level allows
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [controlflow]>} {
  func.func @while_loop_1(%c: tensor<i1>) {
    %r0 = "tosa.while_loop"(%c) ({
    ^bb0(%a0: tensor<i1>):
      tosa.yield %a0 : tensor<i1>
    }, {
    ^bb0(%a0: tensor<i1>):
      %r1 = "tosa.while_loop"(%a0) ({
      ^bb0(%a1: tensor<i1>):
        tosa.yield %a1 : tensor<i1>
      }, {
      ^bb0(%a1: tensor<i1>):
        %r2 = "tosa.while_loop"(%a1) ({
        ^bb0(%a2: tensor<i1>):
          tosa.yield %a2 : tensor<i1>
        }, {
        ^bb0(%a2: tensor<i1>):
          %r3 = "tosa.while_loop"(%a2) ({
          ^bb0(%a3: tensor<i1>):
            tosa.yield %a3 : tensor<i1>
          }, {
          ^bb0(%a3: tensor<i1>):
            %r4 = "tosa.while_loop"(%a3) ({
            ^bb0(%a4: tensor<i1>):
              tosa.yield %a4 : tensor<i1>
            }, {
            ^bb0(%a4: tensor<i1>):
              // expected-error-re @+1 {{failed level check: {{.*}}MAX_NESTING}}
              %r5 = "tosa.while_loop"(%a4) ({
              ^bb0(%a5: tensor<i1>):
                tosa.yield %a5 : tensor<i1>
              }, {
              ^bb0(%a5: tensor<i1>):
                tosa.yield %a5 : tensor<i1>
              }) : (tensor<i1>) -> tensor<i1>
              tosa.yield %r5 : tensor<i1>
            }) : (tensor<i1>) -> tensor<i1>
            tosa.yield %r4 : tensor<i1>
          }) : (tensor<i1>) -> tensor<i1>
          tosa.yield %r3 : tensor<i1>
        }) : (tensor<i1>) -> tensor<i1>
        tosa.yield %r2 : tensor<i1>
      }) : (tensor<i1>) -> tensor<i1>
      tosa.yield %r1 : tensor<i1>
    }) : (tensor<i1>) -> tensor<i1>
    return
  }
}
