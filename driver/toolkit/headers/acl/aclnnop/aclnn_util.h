// Operators' aclnn headers mark their functions with this.

#ifndef ACLNN_API
#define ACLNN_API
#endif
