#include "acl/acl.h"
#include "aclnn/acl_meta.h"
#include <cstdio>
#include <memory>
#include <vector>

template <typename T>
aclTensor* Make(const std::vector<T>& host, int64_t count, aclDataType type,
                void** device) {
  size_t bytes = count * sizeof(T);
  aclrtMalloc(device, bytes, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemcpy(*device, bytes, host.data(), bytes, ACL_MEMCPY_HOST_TO_DEVICE);
  return aclCreateTensor(&count, 1, type, nullptr, 0, ACL_FORMAT_ND, &count, 1,
                         *device);
}

using Memory = std::unique_ptr<void, aclError (*)(void*)>;

struct Destroy {
  void operator()(aclTensor* tensor) const { aclDestroyTensor(tensor); }
};
using Tensor = std::unique_ptr<aclTensor, Destroy>;

struct Guard {
  Guard() = default;
  Guard(Guard&& other) : data(other.data), tensor(std::move(other.tensor)) {
    other.data = nullptr;
  }
  ~Guard() { if (data) aclrtFree(data); }
  void* data = nullptr;
  Tensor tensor;
};

const std::vector<float> host(4);
Guard global;

Guard Guarded() {
  Guard made;
  made.tensor.reset(Make(host, 4, ACL_FLOAT, &made.data));
  return made;
}

int WithLabel(bool ready) {
  void* data = nullptr;
  aclTensor* tensor = Make(host, 4, ACL_FLOAT, &data);
  if (!ready) goto done;
  puts("ready");
done:
  aclDestroyTensor(tensor);
  aclrtFree(data);
  return 0;
}

int main(int argc, char**) {
  Guard guard = Guarded();
  Guard moved = std::move(guard);
  global.tensor = Tensor(Make(host, 4, ACL_FLOAT, &global.data));
  WithLabel(argc > 1);

  std::vector<aclTensor*> tensors;
  std::vector<Memory> owners;
  void* data[3];
  for (int i = 0; i < 3; ++i) {
    tensors.push_back(Make(host, 4, ACL_FLOAT, &data[i]));
    owners.push_back(Memory(data[i], [](void* p) { return aclrtFree(p); }));
  }
  aclDestroyTensorList(aclCreateTensorList(tensors.data(), tensors.size()));

  void* early;
  aclTensor* last = Make(host, 4, ACL_FLOAT, &early);
  Memory owner(early, aclrtFree);
  aclrtFree(owner.release());
  auto clean = [&] {
    for (aclTensor* tensor : {last}) aclDestroyTensor(tensor);
    last = nullptr;
  };
  clean();
  clean();
}
