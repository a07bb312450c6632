"""Nests one pydantic model in another without building its schema, which takes milliseconds."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, core_schema

Model = TypeVar("Model", bound=BaseModel)


class _DeferredSchema:
    def __get_pydantic_core_schema__(
        self, model_class: type[BaseModel], _: GetCoreSchemaHandler
    ) -> CoreSchema:
        def validate_value(raw_value: object, info: ValidationInfo) -> BaseModel:
            # pydantic merges these errors into those of the outer model, with their full paths.
            return model_class.model_validate(raw_value, context=info.context)

        def build_serializer(model: BaseModel) -> BaseModel:
            # The schema of a model that was unpickled may not have been built in this process.
            model_class.model_rebuild()
            return model

        return core_schema.with_info_plain_validator_function(
            validate_value,
            metadata={"model_class": model_class},
            serialization=core_schema.plain_serializer_function_ser_schema(build_serializer),
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        model_class: type[BaseModel] = schema["metadata"]["model_class"]
        model_class.model_rebuild()
        # `handler` would skip the title and description of a schema that it is given directly.
        return handler(core_schema.definitions_schema(model_class.__pydantic_core_schema__, []))


Deferred = Annotated[Model, _DeferredSchema()]
"""`Deferred[X]` is the model `X`, whose schema is built once, when a value of it is validated."""
