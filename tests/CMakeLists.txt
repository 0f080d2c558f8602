find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(weft-bench)
weft_sources(weft-bench bench)
target_link_libraries(weft-bench PRIVATE weft-window)

weft_precompiled(weft-pch-test HEADERS <QTest> <QTemporaryDir> LIBRARIES Qt6::Test
                 OPTIONS ${WEFT_UNOPTIMISED})

add_library(weft-test-support OBJECT)
weft_sources(weft-test-support support)
target_compile_options(weft-test-support PUBLIC ${WEFT_UNOPTIMISED})
target_link_libraries(weft-test-support PUBLIC weft-model Qt6::Test)
target_precompile_headers(weft-test-support REUSE_FROM weft-pch-test)

# One program for a folder of tests, and one ctest test for each NAME_test.cpp below it.
function(weft_tests folder precompiled)
  set(target weft-test-${folder})
  add_executable(${target})
  weft_sources(${target} ${folder})
  set_target_properties(${target} PROPERTIES AUTOMOC ON
                        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${target} PRIVATE weft-test-support ${ARGN})
  target_precompile_headers(${target} REUSE_FROM ${precompiled})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_test(NAME ${folder}.${name} COMMAND ${target} ${name})
    set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 300
      ENVIRONMENT "QT_QPA_PLATFORM=offscreen;WEFT_SOURCE_DIR=${PROJECT_SOURCE_DIR};WEFT_CLI=$<TARGET_FILE:weft-cli>")
  endforeach()
endfunction()

weft_tests(model weft-pch-test Qt6::Sql PkgConfig::Files Boost::graph Boost::regex)
weft_tests(simengine weft-pch-test weft-results Boost::headers)
weft_tests(fuzz weft-pch-test PkgConfig::Files)
weft_tests(cli weft-pch-test weft-results)
add_dependencies(weft-test-cli weft-cli)

weft_precompiled(weft-pch-window-test LIBRARIES Qt6::Test Qt6::Widgets OPTIONS ${WEFT_UNOPTIMISED}
  HEADERS <QTest> <QTemporaryDir> <QAction> <QApplication> <QComboBox> <QDialog> <QLabel>
          <QLineEdit> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QTreeView>)
weft_tests(views weft-pch-window-test weft-window)

# The real weft-cli, held to published results and to what each release saved and answered.
function(weft_script_test name script)
  add_test(NAME ${name} COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN}
                                --bin $<TARGET_FILE_DIR:weft-cli>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT LC_ALL=C.UTF-8)
endfunction()

foreach(suite designs clusters collectives racks dispatch training dense moe inference serving
              packets congestion)
  weft_script_test(accuracy.${suite} score/check ${suite})
endforeach()
weft_script_test(accuracy.figures score/figures --verify)
weft_script_test(released.replay released/replay)
weft_script_test(manual.examples manual/check)

# `./run fuzz` builds this with Clang.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(weft-fuzz fuzz/fuzzer.cpp fuzz/readers.cpp)
  target_link_libraries(weft-fuzz PRIVATE weft-model PkgConfig::Files)
  target_link_options(weft-fuzz PRIVATE -fsanitize=fuzzer)
  target_precompile_headers(weft-fuzz REUSE_FROM weft-pch-core)
endif()
