//===- HostCheck.cpp - Refuse a tool with another MLIR --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <string_view>

/// Returns the file that the tool has MLIR from, or null if it exports none.
static const char *findMLIROfHost() {
  // Only the tool and what it has loaded are searched, not what we bring.
  void *host = dlopen(nullptr, RTLD_LAZY);
  void *destructorOfContext = dlsym(host, "_ZN4mlir11MLIRContextD1Ev");
  Dl_info info;
  return dladdr(destructorOfContext, &info) ? info.dli_fname : nullptr;
}

/// In a tool that does not use the shared MLIR that we are linked with, the
/// loader brings in a second MLIR, whose initializers write into the objects of
/// the first. So the plugin is linked to be initialized ahead of its libraries,
/// and this runs first of all, with nothing of LLVM. It exits, since a tool
/// goes on without a plugin that it cannot load, and would check nothing.
__attribute__((constructor(101))) static void checkHost() {
  const char *file = findMLIROfHost();
  std::string_view path = file ? file : "";
  if (path.substr(path.rfind('/') + 1) == MLIR_HARDEN_MLIR_SONAME)
    return;
  std::fprintf(stderr,
               "error: this MLIRHardenPlugin is for a tool that links %s, and "
               "this tool has %s%s; build the plugin with the tool's MLIR\n",
               MLIR_HARDEN_MLIR_SONAME,
               file ? "its MLIR in " : "no shared MLIR", file ? file : "");
  std::_Exit(EXIT_FAILURE);
}
