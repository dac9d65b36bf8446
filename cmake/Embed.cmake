# Run as a script: writes OUTPUT, a C++ table of the files in FILES under the names in NAMES.
set(arrays "")
set(rows "")
set(index 0)
foreach(name file IN ZIP_LISTS NAMES FILES)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "const unsigned char file${index}[] = {${bytes}};\n")
  string(APPEND rows
    "{\"${name}\", {reinterpret_cast<const char*>(file${index}), sizeof file${index}}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include \"snake3d/assets/assets.hpp\"
namespace snake3d::assets {
${arrays}
std::span<const Asset> all() {
static const Asset table[] = {
${rows}};
return table;
}
}
")
