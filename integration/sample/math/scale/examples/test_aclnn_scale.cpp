#include <cstdio>
#include <vector>
#include "acl/acl.h"
#include "aclnnop/aclnn_scale.h"

template <typename T>
aclTensor* Upload(const std::vector<T>& host, const std::vector<int64_t>& shape, aclDataType type, void** device)
{
    const size_t bytes = shape[0] * sizeof(T);
    aclrtMalloc(device, bytes, ACL_MEM_MALLOC_HUGE_FIRST);
    aclrtMemcpy(*device, bytes, host.data(), bytes, ACL_MEMCPY_HOST_TO_DEVICE);
    return aclCreateTensor(shape.data(), shape.size(), type, nullptr, 0, ACL_FORMAT_ND, shape.data(), shape.size(),
                           *device);
}

int main()
{
    std::vector<int64_t> shape = {8};
    std::vector<int32_t> zeros(4, 0);
    void* device = nullptr;
    aclTensor* tensor = Upload(zeros, shape, ACL_INT32, &device);

    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = nullptr;
    aclnnScaleGetWorkspaceSize(tensor, &workspaceSize, &executor);
    aclnnScale(nullptr, workspaceSize, executor, nullptr);

    std::vector<float> result(8, 0);
    aclrtMemcpy(result.data(), result.size() * sizeof(float), device, result.size() * sizeof(float),
                ACL_MEMCPY_DEVICE_TO_HOST);
    for (size_t i = 0; i < result.size(); ++i) {
        std::printf("result[%zu] = %f\n", i, result[i]);
    }

    aclDestroyTensor(tensor);
    aclrtFree(device);
    return 0;
}
