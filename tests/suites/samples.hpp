// One case in the format of each suite, worked out from Zilog's manual.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace waka::test {

/// INI, which reads a port, writes memory, and changes F and WZ.
inline const std::string single_step_sample = R"([{"name":"ED A2 0000",
"initial":{"pc":256,"sp":0,"a":0,"b":2,"c":16,"d":0,"e":0,"f":255,"h":32,"l":0,"i":1,"r":0,
"ei":0,"wz":0,"ix":0,"iy":0,"af_":0,"bc_":0,"de_":0,"hl_":0,"im":0,"p":0,"q":0,"iff1":0,"iff2":0,
"ram":[[256,237],[257,162],[8192,0]]},
"final":{"pc":258,"sp":0,"a":0,"b":1,"c":16,"d":0,"e":0,"f":4,"h":32,"l":1,"i":1,"r":2,
"wz":529,"ix":0,"iy":0,"af_":0,"bc_":0,"de_":0,"hl_":0,"im":0,"q":4,"ei":0,"p":0,"iff1":0,"iff2":0,
"ram":[[256,237],[257,162],[8192,64]]},
"cycles":[[256,null,"----"],[256,null,"r-m-"],[256,237,"----"],[256,null,"----"],
[257,null,"----"],[257,null,"r-m-"],[257,162,"----"],[257,null,"----"],[257,null,"----"],
[528,null,"----"],[528,null,"----"],[528,null,"r--i"],[528,64,"----"],
[8192,null,"----"],[8192,64,"-wm-"],[8192,null,"----"]],
"ports":[[528,64,"r"]]}])";

/// LD (BC),A.
inline const std::string fuse_input_sample = R"(store
1200 3456 0000 0000 0000 0000 0000 0000 0000 0000 0000 0000 0000
00 00 0 0 0 0     1
0000 02 -1
-1
)";

inline const std::string fuse_expected_sample = R"(store
    0 MC 0000
    4 MR 0000 02
    4 MC 3456
    7 MW 3456 12
1200 3456 0000 0000 0000 0000 0000 0000 0000 0000 0000 0001 1257
00 01 0 0 0 0 7
3456 12 -1
)";

/// `text`, with the first `from` changed to `to`.
inline std::string altered(std::string text, std::string_view from, std::string_view to) {
  const std::size_t place = text.find(from);
  if (place == std::string::npos) {
    throw std::invalid_argument("the sample has no " + std::string(from));
  }
  return text.replace(place, from.size(), to);
}

} // namespace waka::test
