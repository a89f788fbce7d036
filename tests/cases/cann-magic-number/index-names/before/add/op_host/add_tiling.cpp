struct Context {
    int GetInputShape(int);
    int GetOutputShape(int);
    int GetDim(int);
    template <class T> T GetAttrPointer(int);
};
int Tile(Context* context)
{
    return context->GetInputShape(2) + context->GetAttrPointer<int>(2) + context->GetInputShape(3) +
           context->GetOutputShape(2) + context->GetDim(2);
}
